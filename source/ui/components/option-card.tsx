import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Art, Card } from '../../engine/view.ts';
import { cellsFor } from '../../report/charts.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, picturePadding, SPRITE } from '../layout.ts';
import type { Theme } from '../theme.ts';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { type Span, SpanRows, widthOf, wrapLines } from './words.tsx';

interface Props {
  readonly art: Art;
  readonly title: string;
  readonly rows: readonly (readonly Span[])[];
  /** Set into the bottom border. */
  readonly footer?: Span;
  readonly selected: boolean;
  readonly locked?: boolean;
  readonly width: number;
  readonly height: number;
  /** The most times its own size that the art is drawn. */
  readonly largest: number;
}

const GAUGE = { label: 9, figure: 4 } as const;
const WIDEST_TEXT = 47;

/** On a wide card the words keep near the art, and do not hug the border. */
export function textWidth(width: number): number {
  return Math.min(width - PANEL.columns, WIDEST_TEXT);
}

/** Whether a title fits in a card's border, with the pointer and a space on each side. */
export function titleFits(title: string, width: number): boolean {
  return title.length + 4 <= width - PANEL.columns;
}

/** What a card says beneath its art, row by row. */
export function cardRows(
  { gauges = [], changes = [], lines = [], inFull }: Card,
  inner: number,
  { glyphs }: Theme,
  full: boolean,
): Span[][] {
  const figures = gauges.length + changes.length > 0;
  const words = full && inFull ? [...(figures ? [''] : []), ...inFull] : lines;
  const cells = Math.min(inner, WIDEST_TEXT) - GAUGE.label - GAUGE.figure;
  return [
    ...gauges.map(({ label, value, max, text = `${value}` }): Span[] => [
      { text: label.padEnd(GAUGE.label) },
      { text: glyphs.gauge.repeat(cellsFor(value / max, cells)), tone: 'accent' },
      { text: '.'.repeat(cells - cellsFor(value / max, cells)), tone: 'muted' },
      { text: text.padStart(GAUGE.figure), bold: true },
    ]),
    ...changes.map(({ label, from, to }): Span[] => [
      { text: `${label} ${from} ${glyphs.becomes} ` },
      { text: `${to}`, tone: to < from ? 'bad' : 'good', bold: true },
    ]),
    ...wrapLines(words, inner).map((line) => [line]),
  ];
}

export function OptionCard({
  art,
  title,
  rows,
  footer,
  selected,
  locked,
  width,
  height,
  largest,
}: Props): ReactElement {
  const { theme, layout } = useSurroundings();
  const spare = height - PANEL.rows - rows.length;
  // The words come first: the art is drawn as large as they leave room for, or not at all.
  const scale = Math.min(
    largest,
    Math.floor((width - PANEL.columns) / SPRITE.width),
    Math.floor(spare / SPRITE.height),
  );
  const padding = spare - SPRITE.height * scale >= 2 * picturePadding(layout) ? picturePadding(layout) : 0;
  const centred = (wide: number): number => Math.floor((width - PANEL.columns - wide) / 2);
  // On a wide card, a few short words would stand off to one side of the art.
  const block = layout.roomy ? Math.max(0, ...rows.map(widthOf)) : textWidth(width);
  const heading: Span = selected
    ? { text: `${theme.glyphs.pointer} ${title}`.trim(), tone: 'accent', inverse: true }
    : { text: title, tone: locked ? 'muted' : 'plain' };
  return (
    <Panel width={width} height={height} title={heading} footer={footer}>
      {scale > 0 && (
        <Box paddingY={padding} paddingLeft={centred(SPRITE.width * scale)}>
          <Sprite art={art} scale={scale} />
        </Box>
      )}
      <Box flexDirection="column" paddingLeft={centred(block)}>
        <SpanRows rows={rows.slice(0, height - PANEL.rows)} />
      </Box>
    </Panel>
  );
}
