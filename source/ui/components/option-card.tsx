import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Card } from '../../engine/view.ts';
import { cellsFor } from '../../report/charts.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { air, PANEL, SPRITE } from '../layout.ts';
import type { Theme } from '../theme.ts';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { type Span, Words, wrapLines } from './words.tsx';

interface Props {
  readonly card: Card;
  readonly label: string;
  readonly selected: boolean;
  readonly width: number;
  readonly height: number;
}

const GAUGE = { label: 9, figure: 4 } as const;
const WIDEST_TEXT = 38;

/** On a wide card the words keep near the art, and do not hug the border. */
function textWidth(width: number): number {
  return Math.min(width - PANEL.columns, WIDEST_TEXT);
}

/** What a card says beneath its art, row by row. */
export function cardRows(
  { gauges = [], changes = [], lines = [] }: Card,
  width: number,
  { glyphs }: Theme,
): Span[][] {
  const inner = textWidth(width);
  const cells = inner - GAUGE.label - GAUGE.figure;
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
    ...wrapLines(lines, inner).map((line) => [line]),
  ];
}

export function OptionCard({ card, label, selected, width, height }: Props): ReactElement {
  const { theme, layout } = useSurroundings();
  const room = height - PANEL.rows - SPRITE.height * layout.scale - 2 * air(layout);
  const centred = (wide: number): number => Math.floor((width - PANEL.columns - wide) / 2);
  const title: Span = selected
    ? { text: `${theme.glyphs.pointer} ${label}`, tone: 'accent', inverse: true }
    : { text: label };
  return (
    <Panel width={width} height={height} title={title}>
      <Box paddingY={air(layout)} paddingLeft={centred(SPRITE.width * layout.scale)}>
        <Sprite art={card.art} />
      </Box>
      <Box flexDirection="column" paddingLeft={centred(textWidth(width))}>
        {cardRows(card, width, theme)
          .slice(0, room)
          .map((spans, index) => (
            <Words key={index} spans={spans} />
          ))}
      </Box>
    </Panel>
  );
}
