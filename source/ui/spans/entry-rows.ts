import type { Entry, Fact } from '../../modes/campaign/compendium/entries.ts';
import { statusesIn } from '../../modes/campaign/views/glossary.ts';
import { wrap } from '../../text/wrap.ts';
import { type Layout, PANEL, SPRITE } from '../layout.ts';
import type { Span } from './span.ts';

export const GUTTER = 2;

function factRows({ label, text }: Fact, width: number): Span[][] {
  const [first = '', ...rest] = wrap(`${label}: ${text}`, width);
  const lead = label.length + 1;
  return [
    [{ text: first.slice(0, lead), tone: 'muted' }, { text: first.slice(lead) }],
    ...wrap(rest.join(' '), width - GUTTER)
      .filter(Boolean)
      .map((row) => [{ text: ' '.repeat(GUTTER) + row }]),
  ];
}

/** The statuses that an entry's words name. */
function glossary({ id, text, facts }: Entry): Fact[] {
  return statusesIn([text, ...facts.map((fact) => fact.text)])
    .filter((status) => status.id !== id)
    .map((status) => ({ label: status.name, text: status.text }));
}

/** On a narrow screen, the list stands over the card. */
export const NARROW_LIST_HEIGHT = 8;

export function tabRows({ narrow }: Layout): number {
  return narrow ? 4 : 2;
}

export function cardSize(layout: Layout): { readonly width: number; readonly height: number } {
  const { roomy, narrow, width } = layout;
  // The search has a row.
  const height = layout.height - 1 - tabRows(layout);
  return narrow ? { width, height: height - NARROW_LIST_HEIGHT } : { width: roomy ? 62 : 52, height };
}

interface CardRows {
  readonly beside: readonly Span[][];
  readonly below: readonly Span[][];
}

/** An entry's words, beside its art and below it. The statuses that it names follow if they fit. */
export function cardRows(entry: Entry, layout: Layout): CardRows {
  const { art, caption, text, stats, facts } = entry;
  const { width, height } = cardSize(layout);
  const inner = width - PANEL.columns;
  const narrow = art ? inner - SPRITE.width * layout.scale - GUTTER : inner;
  const beside: Span[][] = [
    [{ text: caption, tone: 'magic' }],
    ...stats.flatMap((stat) => factRows(stat, narrow)),
  ];
  const below: Span[][] = [
    [],
    ...wrap(text, inner).map((row) => [{ text: row, bold: true }]),
    ...(layout.roomy ? [[]] : []),
    ...facts.flatMap((fact) => factRows(fact, inner)),
  ];
  const glossed = [...below, [], ...glossary(entry).flatMap((fact) => factRows(fact, inner))];
  const room = height - PANEL.rows - Math.max(beside.length, art ? SPRITE.height * layout.scale : 0);
  return { beside, below: glossed.length <= room ? glossed : below.slice(0, room) };
}
