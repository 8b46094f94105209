import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Fighter } from '../../engine/view.ts';
import { HealthBar } from './health-bar.tsx';
import { Words } from './words.tsx';

const BAR_WIDTH = 28;

/** The hero in one row, for the screens between battles. */
export function HeroStrip({ hero }: { readonly hero: Fighter }): ReactElement {
  return (
    <Box paddingX={1} columnGap={2} height={1} flexShrink={0}>
      <Box flexShrink={0}>
        <Words spans={[{ text: hero.name, tone: 'accent', bold: true }]} />
      </Box>
      <Box width={BAR_WIDTH} flexShrink={0}>
        <HealthBar health={hero.health} max={hero.maxHealth} width={BAR_WIDTH} />
      </Box>
    </Box>
  );
}
