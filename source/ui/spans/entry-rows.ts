import type { Fact } from '../../engine/facts/reference.ts';
import type { Line } from '../../engine/view.ts';
import type { CompendiumEntry } from '../../modes/compendium.ts';
import { wrap } from '../../text/wrap.ts';
import { type Layout, PANEL, SPRITE } from '../layout.ts';
import type { Span } from './span.ts';

/** The width that the compendium's tabs need to fit in one row. */
const TABS_WIDTH = 100;

/** The width of the list of entries, when it shows only their names. */
const NAMES_WIDTH = 28;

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

/** The height of the list of entries on a narrow screen, where the list stands above the card. */
export function narrowListHeight({ targetRows }: Layout): number {
  return PANEL.rows + (targetRows > 1 ? 8 : 6);
}

export function tabRows({ narrow, width, targetRows }: Layout): number {
  return (narrow ? 3 : width < TABS_WIDTH ? 2 : 1) * targetRows;
}

export function cardSize(layout: Layout): { readonly width: number; readonly height: number } {
  const { roomy, narrow, width } = layout;
  // The search box takes one row.
  const height = layout.height - 1 - tabRows(layout);
  if (narrow) return { width, height: height - narrowListHeight(layout) };
  // A touch screen's tall tabs make the card shorter, so it takes all the width that the names leave.
  return { width: roomy ? 62 : layout.targetRows > 1 ? width - NAMES_WIDTH : 52, height };
}

interface CardRows {
  readonly beside: readonly Span[][];
  readonly below: readonly Span[][];
  /** True if the card is too short for the entry, whose last rows are left out. */
  readonly cut: boolean;
}

/** An entry's text, split into the rows beside its art and the rows below. A glossary is added if it fits. */
export function cardRows(entry: CompendiumEntry, layout: Layout): CardRows {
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
  const glossed = [...below, [], ...entry.glossary.flatMap((fact) => factRows(fact, inner))];
  const room = height - PANEL.rows - Math.max(beside.length, art ? SPRITE.height * layout.scale : 0);
  // A long entry gives up its blank rows before any of its words.
  const packed = below.length <= room ? below : below.filter((row) => row.length > 0);
  return {
    beside,
    below: glossed.length <= room ? glossed : packed.slice(0, room),
    cut: packed.length > room,
  };
}

/** The whole of an entry, for a page that scrolls. */
export function entryLines({ caption, text, stats, facts, glossary }: CompendiumEntry): Line[] {
  const linesOf = (some: readonly Fact[]): Line[] =>
    some.map((fact) => ({ text: `${fact.label}: ${fact.text}` }));
  const blank = { text: '' };
  return [
    { text: caption, tone: 'magic' },
    ...linesOf(stats),
    blank,
    { text, tone: 'heading' },
    ...linesOf(facts),
    blank,
    ...linesOf(glossary),
  ];
}
