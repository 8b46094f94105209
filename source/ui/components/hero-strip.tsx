import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useOpenPage } from '../hooks/use-open-page.ts';
import type { Layout } from '../layout.ts';
import { HealthBar } from './health-bar.tsx';
import { MouseArea } from './mouse-area.tsx';
import { Words } from './words.tsx';

const BAR_CELLS = 14;

/** The rows that a `<HeroStrip>` takes. A narrow screen leaves out the row of moves, which the build page lists too. */
export function heroStripRows(hero: Fighter | undefined, { narrow }: Layout): number {
  return hero ? 1 + Number(!narrow && (hero.gear?.moves.length ?? 0) > 0) : 0;
}

/** A summary of the hero between fights: a row of health and potions, and a row of moves. */
export function HeroStrip({ hero }: { readonly hero: Fighter | undefined }): ReactElement | null {
  const { layout, terminal } = useAppContext();
  const openPage = useOpenPage();
  const { width, narrow } = layout;
  if (!hero) return null;
  const { moves = [], potions = [] } = hero.gear ?? {};
  const named = potions.map(({ name }) => name).join(', ');
  return (
    <Box flexDirection="column" paddingX={1} flexShrink={0}>
      <Box columnGap={1}>
        <Words spans={[{ text: hero.name, tone: 'accent', bold: true }]} />
        <HealthBar
          health={hero.health}
          max={hero.maxHealth}
          cells={BAR_CELLS}
          label={hero.uncapped ? [{ text: ` ${hero.health}`, bold: true }] : undefined}
        />
        <Words
          spans={[
            {
              text: narrow ? '' : ` ${named.length < width / 2 ? named : `${potions.length} potions`}`,
              tone: 'muted',
            },
          ]}
        />
      </Box>
      {heroStripRows(hero, layout) > 1 && (
        <Words spans={[{ text: 'Moves: ', tone: 'muted' }, { text: moves.join(', ') }]} />
      )}
      {/* The build gives the rules of the potions and the moves that the strip names. */}
      {terminal.abilities.touch && heroStripRows(hero, layout) > 1 && (
        <MouseArea
          position="absolute"
          width={width - 2}
          height={2}
          onClick={() => openPage('b', ['Moves', 'Potions'])}
        />
      )}
    </Box>
  );
}
