import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { BattleView } from '../../engine/view.ts';
import { forecastOf } from '../../words/forecast.ts';
import { Board, rowsUnderStage } from '../board/board.tsx';
import { LargeHint, withRoomForHint } from '../board/large-hint.tsx';
import { MOVE_ROWS, MovesPanel, moveColumns } from '../board/moves-panel.tsx';
import { LESSON_MOVE_ROWS, LessonOrLog } from '../components/lesson-panel.tsx';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { hasRow } from '../keyed.ts';
import { type Layout, PANEL, SPRITE } from '../layout.ts';
import type { Shot } from '../shot.ts';
import type { ScreenProps } from './props.ts';

/** The menu comes from `view`, which is current. `shot` may show an earlier moment of the animation. */
interface Props extends ScreenProps<Pick<BattleView, 'menu' | 'tip'>> {
  readonly shot: Shot;
}

/** The least height of the stage: a row of signs, the sprites and a row of ground. */
const LEAST_STAGE = 1 + SPRITE.height + 1;
const LEAST_PANELS = PANEL.rows + MOVE_ROWS;
const MOST_LOG_ROWS = 8;
const TALLEST_PANELS = 12;
const TALLEST_SCENERY = 15;

interface Heights {
  readonly stage: number;
  readonly moves: number;
  readonly log: number;
  /** The rows that each move takes. */
  readonly itemRows: number;
  /** True if there is room for a row that gives the selected move's rule. */
  readonly rule: boolean;
}

/** Shares the screen's height among its parts. Spare rows go mostly to the stage, and then to the panels. */
function heightsFor(layout: Layout, tallestStage: number, moveRows: number): Heights {
  const { height, narrow, targetRows } = layout;
  const room = height - rowsUnderStage(layout);
  if (narrow) {
    const moves = PANEL.rows + moveRows * targetRows;
    const log = Math.min(MOST_LOG_ROWS, room - LEAST_STAGE - moves);
    return { stage: room - moves - log, moves, log, itemRows: targetRows, rule: false };
  }
  const spare = room - LEAST_STAGE - LEAST_PANELS;
  const rule = spare > 2;
  const stage = Math.min(tallestStage, LEAST_STAGE + spare - Number(rule) - Math.floor(spare / 8));
  const panels = Math.min(TALLEST_PANELS, room - stage - Number(rule));
  return { stage, moves: panels, log: panels, itemRows: targetRows, rule };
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
  const { narrow, width } = layout;
  const { hero, untaught, playedByHint, teaching } = shot.view;
  const tallestStage = theme.pixels ? TALLEST_SCENERY * layout.scale : LEAST_STAGE + 1;
  const shared = heightsFor(layout, tallestStage, teaching ? LESSON_MOVE_ROWS : MOVE_ROWS);
  const heights = playedByHint ? withRoomForHint(shared, layout, theme) : shared;
  const selected = menu?.options.find(({ id }) => id === controls.cursor);
  // A move's impacts are about the next turn, so they are hidden until the animation has ended.
  const impacts = shot.ms === 0 && shot.view.menu ? (selected?.impacts ?? []) : undefined;
  const dice = untaught?.includes('dice') ? undefined : hero.dice;
  const sized = narrow ? menu : view.menu;
  const columns = sized && moveColumns(sized, dice !== undefined, coaching, narrow);
  // On a touch screen each move is two rows tall, so a long list takes two columns and hides the log.
  const many =
    (view.menu?.options.filter(hasRow).length ?? 0) > MOVE_ROWS / 2 ||
    (menu?.options.filter(hasRow).length ?? 0) > MOVE_ROWS / 2;
  const abreast =
    !teaching && !narrow && heights.itemRows > 1 && many && 2 * (columns?.width ?? 0) <= width + 2;
  const movesWidth = columns ? (narrow || abreast ? width : columns.width) : 0;
  const logHeight = narrow && !columns ? heights.moves + heights.log : heights.log;
  return (
    <Box flexDirection="column" height={layout.height} justifyContent="flex-end">
      {playedByHint && <LargeHint hint={shot.view.hint} />}
      <Board shot={shot} impacts={impacts} stageHeight={heights.stage}>
        <Box flexShrink={0} flexDirection={narrow ? 'column' : 'row'}>
          {menu && columns && (
            <MovesPanel
              menu={menu}
              columns={columns}
              width={movesWidth}
              height={heights.moves}
              across={abreast ? 2 : 1}
              itemRows={narrow || abreast || !many ? heights.itemRows : 1}
              dice={dice}
              advice={advice}
              {...controls}
            />
          )}
          {!abreast && logHeight > 0 && (
            <LessonOrLog
              teaching={teaching}
              log={{
                ...log,
                length: log.length - shot.untold,
                digest: shot.untold > 0 ? undefined : log.digest,
              }}
              width={narrow ? width : width - movesWidth}
              height={logHeight}
              tip={view.tip}
              bare={narrow || logHeight < LEAST_PANELS}
            />
          )}
        </Box>
      </Board>
      {heights.rule && (
        <Words
          spans={[
            {
              text: ` ${(coaching ? selected && forecastOf(selected) : !selected?.lockedBy && selected?.rule) || ''}`,
              tone: 'muted',
            },
          ]}
        />
      )}
    </Box>
  );
}
