import type { Advice } from '../../coach/advice.ts';
import type { Card, Menu, Option } from '../../engine/view.ts';
import { judge, previewCells } from '../../report/options.ts';
import { withoutKeyed } from '../keyed.ts';
import type { Theme } from '../theme.ts';
import type { Entry } from './menu-rows.ts';
import type { Span } from './words.tsx';

const BLANK: Span = { text: '' };

/** Whether the options' cards are on show: not at all, above their rows, or in place of them. */
export type CardsShown = 'no' | 'above' | 'instead';

export function coachCell(option: Option, advice: Advice | undefined, { glyphs }: Theme): Span {
  if (!advice || option.locked) return BLANK;
  const { text, best } = judge(option, advice);
  return { text: `${best ? glyphs.best : ' '} ${text}`, tone: 'magic', bold: best };
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\w-]+/g) ?? [];
}

/** Whether a card already says every word of a text. */
export function cardSays({ gauges = [], changes = [], lines = [] }: Card, text: string): boolean {
  const said = wordsIn(
    [
      ...gauges.map(({ label, value, text: figure }) => `${label} ${figure ?? value}`),
      ...changes.map(({ label, from, to }) => `${label} ${from} ${to} ${to - from}`),
      ...lines,
    ].join(' '),
  );
  return wordsIn(text).every((word) => said.includes(word));
}

/** An option's detail, note by note, without those that stand on `card`. */
export function detailNotes({ detail }: Option, card?: Card): string[] {
  return (detail ? detail.split(', ') : []).filter((note) => !(card && cardSays(card, note)));
}

/** A game's options as menu rows. What matters most comes first, since a long row loses its end. */
export function optionEntries(
  menu: Menu | undefined,
  theme: Theme,
  cards: CardsShown,
  advice?: Advice,
): Entry[] {
  return (withoutKeyed(menu)?.options ?? []).map((option) => {
    const { id, label, preview, spent, locked } = option;
    const card = cards === 'no' ? undefined : option.card;
    const cells = preview && !locked ? previewCells(preview) : [];
    const verdicts = cells.slice(2).filter(({ text }) => text !== '');
    // A digit picks at once, so a row says what its card would. The notes before that are its price.
    const gist = option.card && !card ? option.rule : undefined;
    const priced = gist !== undefined && !locked;
    return {
      id,
      cells: [
        { text: label, tone: spent || locked ? 'muted' : 'plain' },
        coachCell(option, advice, theme),
        ...cells.slice(0, 2),
      ],
      notes: [
        ...verdicts.map((verdict) => ({ ...verdict, bold: true })),
        ...detailNotes(option, card).map(
          (text): Span => ({ text, tone: priced || option.urgent?.includes(text) ? 'warn' : 'muted' }),
        ),
      ],
      gist,
      hidden: card && cards === 'instead',
    };
  });
}
