import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Art } from '../../engine/view.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { SPRITE } from '../layout.ts';
import { Canvas } from '../pictures/canvas.ts';
import { SILHOUETTES } from '../theme.ts';

interface Props {
  readonly art: Art;
  readonly scale?: number;
  /** True to draw the sprite in grey, as for a locked option. */
  readonly faded?: boolean;
  /** The most columns that the sprite may take. Wider pixel art is squeezed to fit, and an ASCII sketch is not. */
  readonly within?: number;
}

export const Sprite = memo(function Sprite({
  art,
  scale: wanted,
  faded,
  within = Infinity,
}: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const scale = wanted ?? layout.scale;
  const [width, height] = [
    Math.min(theme.pixels ? within : Infinity, SPRITE.width * scale),
    SPRITE.height * scale,
  ];
  const frame = { left: 0, top: 0, width, height: 2 * height };
  const rows = theme.pixels
    ? new Canvas(width, height).draw(art.pixels, frame, faded ? SILHOUETTES.fallen : undefined).rows()
    : art.sketch;
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Text wrap="truncate" color={faded && !theme.pixels ? theme.colours.muted : undefined}>
        {rows.join('\n')}
      </Text>
    </Box>
  );
});
