import type { Card, Line, Option } from '../../engine/view.ts';
import { cellsFor } from '../../report/charts.ts';
import type { Theme } from '../theme.ts';
import { type Row, wrapLines } from './span.ts';

const GAUGE = { label: 9, figure: 4 } as const;

/** How much a card says: all that it has, its rule and what it goes with, or only its rule. */
export type Detail = 'full' | 'usual' | 'least';

function linesOf({ lines = [], inFull, kind, pairing }: Card, detail: Detail): readonly Line[] {
  if (detail === 'full' && inFull) return inFull;
  // A prize's last line says what kind of thing it is.
  const own = lines.map(
    (text, index): Line => ({ text, tone: kind && index === lines.length - 1 ? 'accent' : 'plain' }),
  );
  return pairing && detail !== 'least' ? [...own, { text: pairing, tone: 'good' }] : own;
}

/** What an option's card says beneath its art, row by row. */
export function cardRows(
  { card, detail: cost, locked }: Option,
  width: number,
  { glyphs }: Theme,
  detail: Detail,
): Row[] {
  if (!card) return [];
  const { gauges = [], changes = [], kind } = card;
  const cells = width - GAUGE.label - GAUGE.figure;
  const price: Line[] = cost && (kind || locked) ? [{ text: cost, tone: locked ? 'bad' : 'warn' }] : [];
  const figures = gauges.map(({ label, value, text = `${value}` }) => `${label} ${text}`).join(', ');
  if (detail === 'least' && figures)
    return wrapLines([figures, ...(card.lines ?? []).slice(0, 1)], width).map((line) => [line]);
  return [
    ...gauges.map(
      ({ label, value, max, text = `${value}` }): Row => [
        { text: label.padEnd(GAUGE.label) },
        { text: glyphs.gauge.repeat(cellsFor(value / max, cells)), tone: 'accent' },
        { text: '.'.repeat(cells - cellsFor(value / max, cells)), tone: 'muted' },
        { text: text.padStart(GAUGE.figure), bold: true },
      ],
    ),
    ...changes.map(
      ({ label, from, to }): Row => [
        { text: `${label} ${from} ${glyphs.becomes} ` },
        { text: `${to}`, tone: to < from ? 'bad' : 'good', bold: true },
      ],
    ),
    ...wrapLines([...price, ...linesOf(card, detail)], width).map((line) => [line]),
  ];
}
