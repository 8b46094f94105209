import chalk from 'chalk';
import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { PALETTE } from '../../art/palette.ts';
import type { Art } from '../../engine/view.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { SPRITE } from '../layout.ts';
import { SILHOUETTES } from '../theme.ts';

type Look = keyof typeof SILHOUETTES;

interface Props {
  readonly art: Art;
  readonly look?: Look;
  readonly scale?: number;
  /** Columns that it is shifted to the right, and cut off by. */
  readonly slide?: number;
}

/** One cell holds two pixels, the upper and the lower. */
function cell(upper: number | undefined, lower: number | undefined): string {
  if (upper === undefined) return lower === undefined ? ' ' : chalk.ansi256(lower)('▄');
  if (lower === undefined) return chalk.ansi256(upper)('▀');
  return upper === lower ? chalk.bgAnsi256(upper)(' ') : chalk.ansi256(upper).bgAnsi256(lower)('▀');
}

function pixelRows({ pixels }: Art, look: Look | undefined, scale: number, slide: number): string[] {
  const colourAt = (x: number, y: number): number | undefined => {
    const colour = PALETTE[pixels[Math.floor(y / scale)]?.[Math.floor(x / scale) - slide] ?? '.'];
    return colour !== undefined && look ? SILHOUETTES[look] : colour;
  };
  return Array.from({ length: SPRITE.height * scale }, (_, row) =>
    Array.from({ length: SPRITE.width * scale }, (_, x) =>
      cell(colourAt(x, 2 * row), colourAt(x, 2 * row + 1)),
    ).join(''),
  );
}

/** A flash changes the strokes, so that it shows without colour too. */
function sketchRows({ sketch }: Art, look: Look | undefined, slide: number): string[] {
  return sketch.map((row) =>
    (' '.repeat(slide) + (look === 'flash' ? row.replace(/\S/g, '*') : row)).slice(0, SPRITE.width),
  );
}

export const Sprite = memo(function Sprite({ art, look, scale: wanted, slide = 0 }: Props): ReactElement {
  const { theme, layout } = useSurroundings();
  const scale = wanted ?? layout.scale;
  const picture = (theme.pixels ? pixelRows(art, look, scale, slide) : sketchRows(art, look, slide)).join(
    '\n',
  );
  const tone = look && !theme.pixels ? ({ flash: 'bad', fallen: 'muted' } as const)[look] : 'plain';
  return (
    <Box width={SPRITE.width * scale} height={SPRITE.height * scale} flexShrink={0}>
      <Text color={theme.colours[tone]}>{picture}</Text>
    </Box>
  );
});
