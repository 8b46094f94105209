import type { Option } from '../../engine/facts/menu.ts';
import type { Line } from '../../engine/view.ts';
import { cellsFor } from '../../report/charts.ts';
import { cardInFull, cardLines, gaugeFigure } from '../../words/cards.ts';
import { cardFigures, detailOf } from '../../words/options.ts';
import type { Theme } from '../theme.ts';
import { type Row, wrapLines } from './span.ts';

const GAUGE = { label: 9, figure: 4 } as const;

/** How much text a card shows. Cards show less when the screen is short of room. */
export type Detail = 'full' | 'usual' | 'least';

/** What an option's card says beneath its art, row by row. */
export function cardRows(option: Option, width: number, { glyphs }: Theme, detail: Detail): Row[] {
  const { card, lockedBy } = option;
  if (!card) return [];
  const { gauges = [], changes = [], prize } = card;
  const cost = detailOf(option);
  const cells = width - GAUGE.label - GAUGE.figure;
  const price: Line[] = cost && prize ? [{ text: cost, tone: lockedBy ? 'bad' : 'warn' }] : [];
  const figures = gauges.length > 0 && cardFigures(card).join(', ');
  if (detail === 'least' && figures)
    return wrapLines([figures, ...(card.lines ?? []).slice(0, 1)], width).map((line) => [line]);
  return [
    ...gauges.map(
      (gauge): Row => [
        { text: gauge.label.padEnd(GAUGE.label) },
        { text: glyphs.gauge.repeat(cellsFor(gauge.value / gauge.max, cells)), tone: 'accent' },
        { text: '.'.repeat(cells - cellsFor(gauge.value / gauge.max, cells)), tone: 'muted' },
        { text: gaugeFigure(gauge).padStart(GAUGE.figure), bold: true },
      ],
    ),
    ...changes.map(
      ({ label, from, to }): Row => [
        { text: `${label} ${from} ${glyphs.becomes} ` },
        { text: `${to}`, tone: to < from ? 'bad' : 'good', bold: true },
      ],
    ),
    ...wrapLines([...price, ...(detail === 'full' ? cardInFull(card) : cardLines(card))], width).map(
      (line) => [line],
    ),
  ];
}
