import { Box, Spacer } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import { at } from '../../engine/lists.ts';
import type { BattleView, Line } from '../../engine/view.ts';
import { forecastOf, restsOfForecast } from '../../words/forecast.ts';
import { heightsFor, LEAST_PANELS, MOVE_ROWS } from '../board/battle-heights.ts';
import { Board } from '../board/board.tsx';
import { hintRows, LargeHint, withRoomForHint } from '../board/large-hint.tsx';
import { moveColumns, tilingOf } from '../board/move-cells.ts';
import { MovesPanel } from '../board/moves-panel.tsx';
import { LEAST_LOG_ROWS, LessonOrLog, teachingRows } from '../components/lesson-panel.tsx';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { hasRow } from '../keyed.ts';
import { PANEL } from '../layout.ts';
import type { Shot } from '../shot.ts';
import { ruleRows } from '../spans/rule-rows.ts';
import { wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

/** The menu comes from `view`, which is current. `shot` may show an earlier moment of the animation. */
interface Props extends ScreenProps<Pick<BattleView, 'menu' | 'tip'>> {
  readonly shot: Shot;
}

export const LEAST_LOG_WIDTH = 25;
/** The rows that a classic's turn takes in a log that has the whole width: two lines for each side's blow. */
const EXCHANGE_ROWS = 4;
const LEAST_TEACHING_WIDTH = 30;

/** The options that are listed under a battle, and those in their submenus. */
function listedOptions(menu: Menu | undefined): Option[] {
  return (menu?.options.filter(hasRow) ?? []).flatMap((option) => [
    option,
    ...(option.submenu?.options ?? []),
  ]);
}

/** How many rows the moves need, in the main menu or in its longest submenu. Empty slots need none. */
function moveCountOf(menu: Menu | undefined): number {
  const rows = menu?.options.filter(hasRow) ?? [];
  const filled = rows.slice(0, MOVE_ROWS).filter(({ lockedBy }) => lockedBy?.kind !== 'empty-slot');
  return Math.max(filled.length, ...rows.map(({ submenu }) => submenu?.options.length ?? 0));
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
  const { hero, untaught, playedByHint, keepsLines, teaching } = shot.view;
  const shared = heightsFor(layout, {
    options: listedOptions(view.menu),
    moveCount: moveCountOf(view.menu),
    ruled: hero.gear !== undefined,
    foes: shot.view.foes.length,
    leastLog: teaching ? teachingRows(teaching, width).length : 1,
    pixels: theme.pixels,
  });
  const heights = playedByHint ? withRoomForHint(shared, layout, theme) : shared;
  const selected = menu?.options.find(({ id }) => id === controls.cursor);
  // A move's impacts are about the next turn, so they are hidden until the animation has ended.
  const impacts = shot.ms === 0 && shot.view.menu ? (selected?.impacts ?? []) : undefined;
  const rule =
    selected && ruleRows(untaught ? { ...selected, terms: [] } : selected, width - 1, heights.rule);
  // While the coach has the notice, the forecast takes the rule's last rows, if the rule can spare them.
  const forecast = wrapLines([(coaching && selected && forecastOf(selected)) || ''], width - 1);
  const forecastRows = (rule?.rows.length ?? 0) + forecast.length <= heights.rule ? forecast : [];
  const dice = untaught?.includes('dice') ? undefined : hero.dice;
  const sized = narrow ? menu : view.menu;
  // Tiles have no columns to spare, and a lesson's teaching needs more of them than a log does.
  const beside = narrow ? 0 : teaching ? LEAST_TEACHING_WIDTH : LEAST_LOG_WIDTH;
  const mayTile = narrow ? layout.cramped : heights.itemRows > 1;
  const [hasDice, lean, room] = [dice !== undefined, playedByHint && !narrow, mayTile ? 0 : width - beside];
  const columns = useMemo(
    () => sized && moveColumns(sized, { dice: hasDice, coaching, narrow, lean, room }),
    [sized, hasDice, coaching, narrow, lean, room],
  );
  // On a touch screen each move is two rows tall, so a long list takes two columns. A classic's list hides the
  // log. Other lists become tiles, because the log holds a lesson's teaching or the end of a long rule.
  const counts = [view.menu, menu].map((one) => Math.min(MOVE_ROWS, one?.options.filter(hasRow).length ?? 0));
  const overflows = (count: number): boolean => PANEL.rows + count * heights.itemRows > heights.moves;
  const many = heights.itemRows > 1 && counts.some((count) => count > MOVE_ROWS / 2 || overflows(count));
  const abreast =
    !hero.gear &&
    !teaching &&
    !narrow &&
    many &&
    !overflows(Math.ceil(Math.max(...counts) / 2)) &&
    2 * (columns?.width ?? 0) <= width + 2;
  const tiled = narrow ? layout.cramped && overflows(at(counts, 1)) : many && !abreast;
  const tiling = narrow ? { across: 2, width } : tilingOf(width);
  const ownWidth = tiled ? tiling.width : (columns?.width ?? 0);
  // A classic's lines would wrap beside its moves. Where a short list leaves the rows, the log goes under it instead.
  const listHeight = PANEL.rows + at(counts, 1) * heights.itemRows;
  const isShortList = keepsLines && !many && columns !== undefined;
  const logUnder = isShortList && (narrow || heights.moves - listHeight >= EXCHANGE_ROWS);
  const movesHeight = logUnder ? listHeight : columns ? heights.moves : 0;
  const stacked = narrow || logUnder;
  const movesWidth = columns ? (stacked || abreast ? width : ownWidth) : 0;
  const logWidth = stacked ? width : width - movesWidth;
  // The large hint repeats the caption, so a tip can take the caption's place and leave the log to the round.
  const [captionTip, logTip] = playedByHint ? [view.tip, undefined] : [undefined, view.tip];
  const panelsHeight = narrow ? heights.moves + heights.log : heights.log;
  const logHeight = stacked ? panelsHeight - movesHeight : panelsHeight;
  const rowsLeftBy = (lines: readonly Line[]): number =>
    logHeight - PANEL.rows - wrapLines(lines, logWidth - PANEL.columns).length;
  const overflow = (hero.gear && rule?.overflow) || [];
  const notes = (impacts && selected ? restsOfForecast(selected) : []).map((text): readonly Line[] => [
    ...overflow,
    { text, tone: 'accent' },
  ]);
  // The rest of a forecast gives way to a tip, and to a lesson's teaching.
  const leastRows =
    LEAST_LOG_ROWS + (teaching ? wrapLines([teaching.text], logWidth - PANEL.columns).length : 0);
  // The end of a long rule has taken the tip's place already.
  const showsTip = view.tip !== undefined && overflow.length === 0;
  const fitting = showsTip ? undefined : notes.find((lines) => rowsLeftBy(lines) >= leastRows);
  const note = fitting ?? overflow;
  const needsBorderRows = rowsLeftBy(note) < 0;
  return (
    <Box flexDirection="column" height={layout.height} justifyContent="flex-end">
      {playedByHint && <LargeHint hint={shot.view.hint} />}
      <Board
        shot={shot}
        impacts={impacts}
        heights={heights}
        tip={captionTip}
        rowsAbove={playedByHint ? hintRows(layout, theme) : 0}
      >
        <Box flexShrink={0} flexDirection={stacked ? 'column' : 'row'}>
          {menu && columns && (
            <MovesPanel
              menu={menu}
              columns={columns}
              width={movesWidth}
              height={movesHeight}
              across={tiled ? tiling.across : abreast ? 2 : 1}
              tiled={tiled}
              itemRows={heights.itemRows}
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
              width={logWidth}
              height={logHeight}
              tip={logTip}
              note={note}
              hasMoreEffects={fitting !== notes[0]}
              bare={narrow || logHeight < LEAST_PANELS || needsBorderRows}
            />
          )}
        </Box>
        <Box flexDirection="column" height={heights.rule} paddingLeft={1} flexShrink={0}>
          <Rows lines={rule?.rows ?? []} />
          <Spacer />
          <Rows lines={forecastRows} />
        </Box>
      </Board>
    </Box>
  );
}
