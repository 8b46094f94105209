import type { Gauge, Option } from '../../engine/facts/menu.ts';
import type { Line } from '../../engine/view.ts';
import { cellsFor } from '../../report/charts.ts';
import { cardInFull, cardLines, gaugeFigure } from '../../words/cards.ts';
import { cardFigures, detailOf } from '../../words/options.ts';
import type { Theme } from '../theme.ts';
import { type Row, wrapLines } from './span.ts';

const GAUGE = { label: 9, figure: 4, fewestCells: 8 } as const;

/** How much text a card shows. Cards show less when the screen is short of room. */
export type Detail = 'full' | 'usual' | 'least';

/**
 * A stat as a bar. On a narrow card the bar starts straight after its label, because bars that are lined up
 * would be too short to tell one hero from another.
 */
function gaugeRow(gauge: Gauge, width: number, glyph: string): Row {
  const linedUp = width - GAUGE.label - GAUGE.figure >= GAUGE.fewestCells;
  const label = `${gauge.label} `.padEnd(linedUp ? GAUGE.label : 0);
  const figure = ` ${gaugeFigure(gauge)}`.padStart(linedUp ? GAUGE.figure : GAUGE.figure - 1);
  const cells = width - label.length - figure.length;
  const filled = cellsFor(gauge.value / gauge.max, cells);
  return [
    { text: label },
    { text: glyph.repeat(filled), tone: 'accent' },
    { text: '.'.repeat(cells - filled), tone: 'muted' },
    { text: figure, bold: true },
  ];
}

/** What an option's card says beneath its art, row by row. */
export function cardRows(option: Option, width: number, { glyphs }: Theme, detail: Detail): Row[] {
  const { card, lockedBy, ruleOnScreen } = option;
  if (!card) return [];
  const { gauges = [], changes = [], prize } = card;
  const cost = detailOf(option);
  const price: Line[] = cost && prize ? [{ text: cost, tone: lockedBy ? 'bad' : 'warn' }] : [];
  const figures = gauges.length > 0 && cardFigures(card).join(', ');
  if (detail === 'least' && figures)
    return wrapLines([figures, ...(card.lines ?? []).slice(0, 1)], width).map((line) => [line]);
  return [
    ...wrapLines(ruleOnScreen ? [ruleOnScreen] : [], width).map((line) => [line]),
    ...gauges.map((gauge) => gaugeRow(gauge, width, glyphs.gauge)),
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
