import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { BattleView } from '../../engine/view.ts';
import { Board, PLATE_ROWS } from '../board/board.tsx';
import { MOVE_ROWS, MovesPanel, moveColumns } from '../board/moves-panel.tsx';
import { CombatLog } from '../components/combat-log.tsx';
import { Words } from '../components/words.tsx';
import type { Shot } from '../film.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL, SPRITE } from '../layout.ts';
import type { ScreenProps } from './props.ts';

/** `view` has the menu. The shot may be of an earlier moment. */
interface Props extends ScreenProps<Pick<BattleView, 'menu' | 'tip'>> {
  readonly shot: Shot;
}

/** A row of signs, the sprites and the ground. */
const LEAST_STAGE = 1 + SPRITE.height + 1;
const LEAST_PANELS = PANEL.rows + MOVE_ROWS;
const TALLEST_PANELS = 12;
const TALLEST_SCENERY = 15;

/** Rows that are left over go to the picture first, and only then to the log. */
function heightsFor(
  height: number,
  tallestStage: number,
): { readonly stage: number; readonly panels: number; readonly rule: boolean } {
  const spare = height - LEAST_STAGE - PLATE_ROWS - LEAST_PANELS;
  const rule = spare > 2;
  const stage = Math.min(tallestStage, LEAST_STAGE + spare - Number(rule) - Math.floor(spare / 8));
  return { stage, panels: Math.min(TALLEST_PANELS, height - stage - PLATE_ROWS - Number(rule)), rule };
}

export function BattleScreen({
  shot,
  view,
  log,
  menu,
  controls,
  coaching = false,
  advice,
}: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const { hero, untaught } = shot.view;
  const { stage, panels, rule } = heightsFor(
    layout.height,
    theme.pixels ? TALLEST_SCENERY * layout.scale : LEAST_STAGE + 1,
  );
  const selected = menu?.options.find(({ id }) => id === controls.cursor);
  // A move's effects are for the next turn, so they wait until the last has played out.
  const effects = shot.ms === 0 && shot.view.menu ? (selected?.effects ?? []) : undefined;
  const dice = untaught?.includes('dice') ? undefined : hero.dice;
  const columns = view.menu && moveColumns(view.menu, dice !== undefined, coaching);
  return (
    <Box flexDirection="column" height={layout.height} justifyContent="flex-end">
      <Board shot={shot} effects={effects} stageHeight={stage}>
        <Box flexShrink={0}>
          {menu && columns && (
            <MovesPanel
              menu={menu}
              columns={columns}
              height={panels}
              dice={dice}
              advice={advice}
              {...controls}
            />
          )}
          <CombatLog
            log={{ ...log, length: log.length - shot.untold }}
            width={layout.width - (columns?.width ?? 0)}
            height={panels}
            tip={view.tip}
          />
        </Box>
      </Board>
      {rule && (
        <Words
          spans={[
            {
              text: ` ${(coaching ? selected?.story : !selected?.locked && selected?.rule) || ''}`,
              tone: 'muted',
            },
          ]}
        />
      )}
    </Box>
  );
}
