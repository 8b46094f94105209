import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { WIZARD_ART } from '../../art/foes.ts';
import { JACKIE_ART, PALADIN_ART, ROGUE_ART } from '../../art/heroes.ts';
import { LOGO } from '../../art/logo.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { type Layout, SPRITE } from '../layout.ts';
import { Sprite } from './sprite.tsx';

const CAST = [ROGUE_ART, PALADIN_ART, JACKIE_ART, WIZARD_ART];

export function bannerHeight({ scale }: Layout): number {
  return LOGO.blocks.length + 1 + SPRITE.height * scale;
}

/** The logo over the heroes and their enemy. */
export function Banner(): ReactElement {
  const { theme, layout } = useSurroundings();
  const logo = theme.ascii ? LOGO.sketch : LOGO.blocks;
  const spriteWidth = SPRITE.width * layout.scale;
  // Large sprites leave room for one hero fewer on the narrowest roomy terminal.
  const cast = CAST.slice(-Math.floor(layout.width / (spriteWidth + 2)));
  const margin = (width: number): number => Math.floor((layout.width - width) / 2);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box flexDirection="column" paddingLeft={margin(logo[0]?.length ?? 0)} paddingBottom={1}>
        {logo.map((row, index) => (
          <Text key={index} color={theme.fire[index]}>
            {row}
          </Text>
        ))}
      </Box>
      <Box paddingLeft={margin(cast.length * (spriteWidth + 2) - 2)} columnGap={2}>
        {cast.map((art, index) => (
          <Sprite key={index} art={art} />
        ))}
      </Box>
    </Box>
  );
}
