import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { WIZARD_ART } from '../../art/foes.ts';
import { LOGO } from '../../art/logo.ts';
import type { Art } from '../../engine/view.ts';
import { HERO_IDS, type HeroId } from '../../game-setup.ts';
import { heroArt } from '../../modes/start-options.ts';
import type { BestLevels } from '../../records/best-levels.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { type Layout, SPRITE } from '../layout.ts';
import { Sprite } from './sprite.tsx';

const CAST: readonly { readonly art: Art; readonly hero?: HeroId }[] = [
  ...HERO_IDS.map((hero) => ({ art: heroArt(hero), hero })),
  { art: WIZARD_ART },
];

/** The width of the logo's first word. A narrow screen draws the second word beneath the first. */
const FIRST_WORD = 39;

/** The scale of the sprites under the logo: the layout's scale if every hero fits at that size, and otherwise 1. */
function castScale({ width, scale }: Layout): number {
  return width >= HERO_IDS.length * (SPRITE.width * scale + 2) ? scale : 1;
}

export function bannerHeight(layout: Layout): number {
  const cast = layout.cramped ? 0 : SPRITE.height * castScale(layout) + 1;
  return LOGO.blocks.length * (layout.narrow ? 2 : 1) + 1 + cast;
}

/** The title's logo, over the heroes and the Wizard. Under each hero is the highest difficulty won with that hero. */
export function Banner({ bests }: { readonly bests: BestLevels }): ReactElement {
  const { theme, layout } = useAppContext();
  const whole = theme.ascii ? LOGO.sketch : LOGO.blocks;
  const logo = layout.narrow
    ? [...whole.map((row) => row.slice(0, FIRST_WORD)), ...whole.map((row) => row.slice(FIRST_WORD))]
    : whole;
  const scale = castScale(layout);
  const spriteWidth = SPRITE.width * scale;
  // Sprites that do not fit are left out, starting with the Wizard. A cramped screen needs their rows for its menu.
  const cast = layout.cramped ? [] : CAST.slice(0, Math.floor(layout.width / (spriteWidth + 2)));
  const margin = (width: number): number => Math.floor((layout.width - width) / 2);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box flexDirection="column" paddingLeft={margin(logo[0]?.length ?? 0)} paddingBottom={1}>
        {logo.map((row, index) => (
          <Text key={index} wrap="truncate" color={theme.fire[index % whole.length]}>
            {row}
          </Text>
        ))}
      </Box>
      <Box paddingLeft={margin(cast.length * (spriteWidth + 2))}>
        {cast.map(({ art, hero }, index) => (
          <Box key={index} flexDirection="column" alignItems="center" width={spriteWidth + 2}>
            <Sprite art={art} scale={scale} />
            <Text wrap="truncate" color={theme.colours.good}>
              {hero && bests[hero] !== undefined ? `won difficulty ${bests[hero]}` : ' '}
            </Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
