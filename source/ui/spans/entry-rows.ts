import type { Entry, Fact } from '../../modes/campaign/compendium/entries.ts';
import { statusesIn } from '../../modes/campaign/views/glossary.ts';
import { wrap } from '../../text/wrap.ts';
import { type Layout, PANEL, SPRITE } from '../layout.ts';
import type { Span } from './span.ts';

export const TAB_ROWS = 2;
/** The search and the tabs. */
const TOP_ROWS = 1 + TAB_ROWS;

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

export function cardSize({ roomy, height }: Layout): { readonly width: number; readonly height: number } {
  return { width: roomy ? 62 : 52, height: height - TOP_ROWS };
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
