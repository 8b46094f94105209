import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { dailySeed } from '../../clock.ts';
import type { Summary } from '../../records/summary.ts';
import { dailyLine, GAME_COLUMNS, gameCells, marksOf, recordLines, seedText } from '../../report/games.ts';
import { listedGames, puzzleLines } from '../../report/puzzles.ts';
import { counted, tabulate } from '../../text/figures.ts';
import { printable } from '../../text/outside.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { GameActions } from '../components/game-actions.tsx';
import { ALL_FREE, Menu } from '../components/menu.tsx';
import { Overlays } from '../components/overlays.tsx';
import { Panel } from '../components/panel.tsx';
import { Rows, Words } from '../components/words.tsx';
import { type HelpSection, keysHelp, MENU_KEYS } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useFresh } from '../hooks/use-fresh.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useNow } from '../hooks/use-now.ts';
import { withButtons } from '../key-codes.ts';
import { moveHint, onlyIf, PICK_HINT } from '../key-hints.ts';
import { PANEL } from '../layout.ts';
import { hanging, wrapLines } from '../spans/span.ts';
import { helpPage, sectionLines } from '../text-pages.ts';

const HELP: readonly HelpSection[] = [
  {
    title: 'The history',
    lines: ['Pick a game to continue, replay, review, race or share it. D1 to D10 are difficulties.'],
  },
  keysHelp(
    ...MENU_KEYS,
    ['Left, Right', 'turn the page', 'Tap "newer" or "older" to turn the page.'],
    ['r', 'show all records, and any files that cannot be read', 'Tap "records" to see all your records.'],
  ),
];

/** A page has a row for each of the digits 1 to 9. */
const LIST_ROWS = 9;
/** The columns that a narrow screen has room for: the day, the mode and the result. */
const NARROW_COLUMNS = [0, 1, 3];
const FILE_ROWS = 2;

interface Props {
  readonly games: readonly Summary[];
  /** How many games there are, counting the puzzles that are too old to be listed. */
  readonly total: number;
  readonly records: readonly string[];
  readonly problems: readonly string[];
}

function GameList({ games, total, records, problems }: Props): ReactElement {
  const { host, theme, layout, navigation, terminal } = useAppContext();
  const [pointed, setIndex] = useState(0);
  // The opened game is held by its id, since a practice game that is taken from it moves it down the list.
  const [opened, setOpened] = useState<string>();
  const { problem: refused, attempt, clear } = useAttempt();
  const { narrow, targetRows } = layout;
  const page = narrow ? LIST_ROWS : Math.ceil(LIST_ROWS / targetRows);
  const listHeight = PANEL.rows + 1 + page * targetRows;
  const index = opened ? games.findIndex(({ id }) => id === opened) : pointed;
  const game = games[index];
  const first = Math.max(0, index - (index % page));
  const shown = games.slice(first, first + page);
  const [columns = '', ...rows] = tabulate(
    [GAME_COLUMNS, ...shown.map(gameCells)].map((cells) =>
      narrow ? NARROW_COLUMNS.map((column) => cells[column]?.slice(0, 10) ?? '') : cells,
    ),
  );

  const point = (to: number): void => setIndex(Math.max(0, Math.min(games.length - 1, to)));
  const turn = (pages: number) => (): void => point(index + pages * page);
  // The menu holds one page and would wrap round within it, so Up and Down step through the whole list here.
  const step = (by: number) => (): void => point((index + by + games.length) % Math.max(1, games.length));
  const close = (): void => {
    point(index);
    setOpened(undefined);
    clear();
  };
  useKeys(
    opened
      ? { escape: close }
      : {
          escape: navigation.back,
          upArrow: step(-1),
          k: step(-1),
          downArrow: step(1),
          j: step(1),
          pageUp: turn(-1),
          leftArrow: turn(-1),
          pageDown: turn(1),
          rightArrow: turn(1),
        },
  );

  const recordsKey = terminal.abilities.touch ? '"records"' : 'r';
  const unread =
    problems.length > 0
      ? `${counted(problems.length, 'file')} not read (see ${recordsKey}): ${problems[0]}`
      : undefined;
  const recordRows = hanging(
    records.map((text) => ({ text })),
    layout.width - PANEL.columns,
  );
  const recordsHeight = Math.min(layout.height - listHeight - FILE_ROWS, PANEL.rows + recordRows.length);
  return (
    <Chrome
      heading="History"
      corner={`${games.length < total ? `${games.length} of ` : ''}${counted(total, 'game')}`}
      notice={problemNotice(refused ?? unread)}
      keys={[
        game !== undefined && moveHint(theme.glyphs.upDown),
        game !== undefined && PICK_HINT,
        games.length > page &&
          onlyIf(!opened, [withButtons(theme.glyphs.leftRight, 'newer', 'older'), 'page']),
        ['r', 'records'],
        ['Esc', 'back'],
      ]}
    >
      <Panel
        width={layout.width}
        height={listHeight}
        title={{ text: game && opened ? `Game ${game.id}` : 'Games' }}
        badge={games.length > page ? [{ text: ` ${first + 1}-${first + shown.length} `, tone: 'muted' }] : []}
      >
        <Words
          spans={[
            {
              text: game ? `     ${opened ? rows[index - first] : columns}` : 'No games yet.',
              tone: 'muted',
            },
          ]}
        />
        {game && opened && <GameActions game={game} attempt={attempt} />}
        {game && !opened && (
          <Menu
            isFree={ALL_FREE}
            items={rows.map((text, row) => ({ id: `${first + row}`, cells: [{ text }] }))}
            cursor={`${index}`}
            width={layout.width - PANEL.columns + 1}
            across={1}
            onPoint={(id) => point(Number(id))}
            onChoose={(id) => {
              point(Number(id));
              setOpened(games[Number(id)]?.id);
            }}
          />
        )}
      </Panel>
      <Box flexDirection="column" height={FILE_ROWS} paddingX={1}>
        {game && (
          <Rows
            lines={wrapLines(
              [
                {
                  text: `${[game.place, ...(narrow ? marksOf(game) : [])].join(', ')}, seed ${seedText(game.seed)}${host.page ? '' : `, in ${printable(game.file)}`}`,
                  tone: 'muted',
                },
              ],
              layout.width - 2,
            ).slice(0, FILE_ROWS)}
          />
        )}
      </Box>
      <Panel
        width={layout.width}
        height={recordsHeight}
        title={{ text: 'Records' }}
        badge={
          recordRows.length > recordsHeight - PANEL.rows
            ? [{ text: ` ${recordsKey} shows all `, tone: 'muted' }]
            : []
        }
      >
        <Rows lines={recordRows.slice(0, recordsHeight - PANEL.rows)} />
      </Panel>
    </Chrome>
  );
}

export function HistoryPage(): ReactElement {
  const { host, layout } = useAppContext();
  const { store, clock, page } = host;
  const { narrow } = layout;
  const day = dailySeed(useNow());
  const [{ games, problems }] = useFresh(() => store.list('history'), day);
  const records = useMemo(
    () => [
      dailyLine(games, clock()),
      ...recordLines(games, clock(), narrow),
      ...puzzleLines(games, clock(), !page),
    ],
    [games, clock, narrow, page],
  );
  const listed = useMemo(() => listedGames(games), [games]);
  const sections = [
    ...(problems.length > 0
      ? [{ title: 'Files that cannot be read, and are kept as they are', lines: problems }]
      : []),
    { title: 'Records', lines: records },
  ];
  return (
    <Overlays
      pages={{
        ...helpPage(HELP),
        r: () => ({ title: 'Records', lines: sectionLines(sections) }),
      }}
    >
      <GameList total={games.length} games={listed} records={records} problems={problems} />
    </Overlays>
  );
}
