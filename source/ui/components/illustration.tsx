import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Art } from '../../engine/view.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { type Layout, PANEL, picturePadding, SPRITE } from '../layout.ts';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { type Span, Words } from './words.tsx';

interface Props {
  readonly title: Span;
  readonly art: Art;
  readonly rows: readonly (readonly Span[])[];
  readonly height: number;
}

const MARGIN = 3;

export function proseWidth({ width, scale }: Layout): number {
  return width - PANEL.columns - SPRITE.width * scale - 2 * MARGIN;
}

/** Tall enough for the art or the text. */
export function leastIllustrationHeight(rows: number, layout: Layout): number {
  return PANEL.rows + Math.max(rows, SPRITE.height * layout.scale);
}

/** Its share of `room`. It has a row to breathe above and below, as far as that leaves the log `logRows`. */
export function illustrationHeight(rows: number, layout: Layout, room: number, logRows: number): number {
  const least = leastIllustrationHeight(rows, layout);
  const airy = least + 2 * (1 + picturePadding(layout));
  return Math.min(room, Math.max(least, Math.min(room - logRows, airy)));
}

/** A picture with words beside it. */
export function Illustration({ title, art, rows, height }: Props): ReactElement {
  const { layout } = useSurroundings();
  const inner = height - PANEL.rows;
  const centred = (tall: number): number => Math.max(0, Math.floor((inner - tall) / 2));
  return (
    <Panel width={layout.width} height={height} title={title}>
      <Box>
        <Box paddingX={MARGIN} paddingTop={centred(SPRITE.height * layout.scale)}>
          <Sprite art={art} />
        </Box>
        <Box flexDirection="column" width={proseWidth(layout)} paddingTop={centred(rows.length)}>
          {rows.slice(0, inner).map((spans, index) => (
            <Words key={index} spans={spans} />
          ))}
        </Box>
      </Box>
    </Panel>
  );
}
