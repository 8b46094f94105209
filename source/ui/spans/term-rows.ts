import type { NamedRule } from '../../engine/facts/fighter.ts';
import { listedWithin } from '../../text/figures.ts';
import { ruleLine } from '../../words/fighters.ts';
import { hanging, type Row, type Span } from './span.ts';

/** A term and its meaning, wrapped to `width`, with the term picked out. */
export function termRows(term: NamedRule, width: number): Row[] {
  const named = term.name.length + 1;
  return hanging([{ text: ruleLine(term) }], width).map(({ text }, index) =>
    index > 0 ? [{ text }] : [{ text: text.slice(0, named), tone: 'accent' }, { text: text.slice(named) }],
  );
}

/**
 * As many whole terms as fit in `height` rows. If some are left out, the last row names them after `elsewhere`,
 * which says where to find them. That row has the `tone`.
 */
export function fittedTerms(
  terms: readonly NamedRule[],
  width: number,
  height: number,
  elsewhere: string,
  tone: Span['tone'] = 'muted',
): Row[] {
  const entries = terms.map((term) => termRows(term, width));
  if (entries.flat().length <= height) return entries.flat();
  if (height < 1) return [];
  const shown = entries.findIndex((_, last) => entries.slice(0, last + 1).flat().length >= height);
  const others = terms.slice(shown).map(({ name }) => name);
  return [
    ...entries.slice(0, shown).flat(),
    [{ text: `${elsewhere} ${listedWithin(others, width - elsewhere.length - 2)}.`, tone }],
  ];
}
