import { dequal } from 'dequal';
import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Scenery } from '../../engine/view.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Layout } from '../layout.ts';
import { type Actor, type Ornament, paintStage, sketchStage } from '../pictures/stage.ts';

interface Props {
  readonly scenery: Scenery;
  readonly actors: readonly Actor[];
  readonly ornaments?: readonly Ornament[];
  readonly height: number;
}

/** How many of a stage's rows are ground. */
export function groundRowsOf(height: number, { scale }: Layout, pixels: boolean): number {
  return pixels ? Math.max(1, Math.min(2 * scale, Math.floor(height / 7))) : 1;
}

/**
 * The scenery across the whole screen, with the actors standing in it. The stage is one string, painted again
 * only when it changes.
 */
export const Stage = memo(function Stage({ scenery, actors, ornaments, height }: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const groundRows = groundRowsOf(height, layout, theme.pixels);
  const set = { scenery, columns: layout.width, rows: height, groundRows, scale: layout.scale, ornaments };
  return (
    <Box height={height} flexShrink={0}>
      <Text wrap="truncate">{(theme.pixels ? paintStage : sketchStage)(set, actors).join('\n')}</Text>
    </Box>
  );
}, dequal);
