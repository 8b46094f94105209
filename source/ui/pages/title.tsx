import { Box, useApp } from 'ink';
import { type ReactElement, useState } from 'react';
import { dailySeed } from '../../clock.ts';
import { type RequestedOptions, refuseMisfits, settleSetup } from '../../config/setup.ts';
import { at } from '../../engine/lists.ts';
import { type Soon, whenReady } from '../../engine/soon.ts';
import { MAX_DIFFICULTY, type ModeId } from '../../game-setup.ts';
import { MODES } from '../../modes/index.ts';
import { originText } from '../../report/origin.ts';
import {
  continueText,
  type Destination,
  GROUPS,
  type GroupId,
  ladderLines,
  OFFER,
  type TitleEntry,
  titleEntries,
} from '../../report/title.ts';
import { holdsCode } from '../../share/envelope.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { finishedDaily, progressIn, startGame } from '../../storage/start-game.ts';
import type { Store } from '../../storage/store.ts';
import { unfinishedIn } from '../../storage/unfinished.ts';
import { listedWithin } from '../../text/figures.ts';
import { Banner, bannerHeight } from '../components/banner.tsx';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { withHelp } from '../components/overlays.tsx';
import { showsDetails, TitleMenu, type TitleRow } from '../components/title-menu.tsx';
import { type HelpSection, keysHelp, MENU_KEYS, rulesHelp } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useBestLevels } from '../hooks/use-best-levels.ts';
import { useFresh } from '../hooks/use-fresh.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useNow } from '../hooks/use-now.ts';
import { usePaste } from '../hooks/use-paste.ts';
import { withButtons } from '../key-codes.ts';
import { moveHint, onlyIf, PICK_HINT } from '../key-hints.ts';
import type { Route } from '../routes.ts';

/** The help is made when it is opened, because it loads every mode. */
function help(): HelpSection[] {
  return [
    keysHelp(
      ...MENU_KEYS,
      ['c', 'continue an unfinished game'],
      [
        'Left, Right',
        "set the campaign's difficulty",
        `Tap "easier" or "harder" to set the campaign's difficulty.`,
      ],
    ),
    {
      title: 'Difficulty',
      lines: [
        "Each level adds its rule to those below it, and none is locked. Under each hero is the highest that they have won. The daily run is at 0, with the day's twist. A daily has one go, and the day ends at midnight UTC.",
        '',
        ...ladderLines(),
      ],
    },
    ...Object.values(MODES).map(rulesHelp),
  ];
}

const MENU_WIDTH = { detailed: 78, column: 30, narrow: 28 } as const;
const MOST_ACROSS = 3;
const DETAIL_WIDTH = 55;
/** The title's art is placed as if the menu had this many rows, so that the art stays still from menu to menu. */
const MENU_ROWS = 7;
const GROUP_IDS = Object.keys(GROUPS) as readonly GroupId[];

/** The rows on show: the open group's entries, or else the ungrouped entries and a row for each group. */
function rowsIn(open: GroupId | undefined, entries: readonly TitleEntry[]): TitleRow[] {
  const within = (id: GroupId | undefined): TitleEntry[] => entries.filter(({ group }) => group === id);
  if (open) return within(open);
  const groups = GROUP_IDS.map((id) => ({
    id,
    label: `${GROUPS[id]}...`,
    detail: listedWithin(
      within(id).map(({ label }) => label),
      DETAIL_WIDTH,
    ),
  }));
  return [...within(undefined), ...groups];
}

/** Tries once more to store the games with unsaved turns, and returns the latest game that is still unsaved. */
function stillUnsaved(store: Store): SavedGame | undefined {
  for (const saved of SavedGame.behind(store)) {
    // The game's screen is on the way out, and must not be updated while the title is drawn.
    saved.onWarning = undefined;
    saved.close();
  }
  return SavedGame.behind(store).at(-1);
}

function Title(): ReactElement {
  const { host, theme, layout, navigation, preferences, terminal } = useAppContext();
  const { exit } = useApp();
  const { store, clock } = host;
  const [unsaved] = useState(() => stillUnsaved(store));
  const now = useNow();
  const [unfinished, setUnfinished] = useFresh(() => unfinishedIn(store, 'title'));
  const { games, partial, problems } = unfinished;
  const [puzzles] = useFresh(() => progressIn(host), dailySeed(now));
  const bests = useBestLevels(store);
  const [difficulty, setDifficulty] = useState(host.requested.difficulty ?? 0);
  const [group, setGroup] = useState<GroupId>();
  const [pointed, setPointed] = useState(
    puzzles.newcomer ? OFFER : games.length > 0 ? 'continue' : 'campaign',
  );
  const { problem: refused, attempt, clear } = useAttempt();
  usePaste((text) => holdsCode(text) && navigation.open({ page: 'race', pasted: text }));
  const play = (saved: SavedGame): void => navigation.go({ page: 'play', saved });

  function resumeOnlyGame(): void {
    // The title took only a quick look at the game. If it proves damaged, the title says so and opens nothing.
    const checked = unfinishedIn(store, 'continue');
    setUnfinished(checked);
    const game = checked.games.find(({ id }) => id === games[0]?.id);
    if (game) attempt(() => SavedGame.resume(host, game.id), play);
  }

  /** The page of a new game, or the result of a daily that has been played. */
  function start(mode: ModeId, requested: RequestedOptions): Soon<Route> {
    // Other options that do not fit the mode are left aside, but a player who chose dice would be misled.
    if (requested.dice) refuseMisfits(mode, { dice: requested.dice });
    const setup = settleSetup(mode, requested, host.config, clock());
    const origin = originText(setup, requested, host.config);
    const played = finishedDaily(host, setup);
    return played
      ? whenReady(store.read(played.id), (recording): Route => ({ page: 'result', recording, again: setup }))
      : whenReady(startGame(host, setup), (saved): Route => ({ page: 'play', saved, origin }));
  }

  function enter(destination: Destination): void {
    if (destination.to === 'game')
      attempt(() => start(destination.mode, destination.requested), navigation.go);
    else if (destination.to === 'continue' && !partial && games.length === 1) resumeOnlyGame();
    else if (destination.to === 'quit') exit();
    else if (destination.to === 'custom') navigation.open({ page: 'custom', difficulty });
    else navigation.open({ page: destination.to });
  }

  const entries = titleEntries({
    requested: host.requested,
    now,
    difficulty,
    puzzles,
    hasWon: Object.values(bests).some((level) => level !== undefined),
    unfinished: continueText(unfinished),
  }).filter(({ id }) => !(host.page && id === 'quit'));
  const rows = rowsIn(group, entries);
  const cursor = (rows.find(({ id }) => id === pointed) ?? at(rows, 0)).id;
  const selected = entries.find(({ id }) => id === cursor);
  const { timeLeft, tunable = false } = selected ?? {};
  // Where a row has no room for its detail, a classic's detail says more than its note would.
  const note = selected?.classic && !showsDetails(layout) ? undefined : selected?.note;

  function choose(id: string): void {
    const entry = entries.find((candidate) => candidate.id === id);
    clear();
    if (entry) enter(entry.destination);
    else setGroup(GROUP_IDS.find((candidate) => candidate === id));
    setPointed(id);
  }

  function leaveGroup(): void {
    if (group) setPointed(group);
    setGroup(undefined);
  }

  // A finger cannot select the campaign without starting it, so its buttons work wherever the campaign is listed.
  const tuned = terminal.abilities.touch
    ? entries.find((entry) => entry.tunable && rows.some(({ id }) => id === entry.id))
    : tunable
      ? selected
      : undefined;
  const tune = (by: number) => (): void => {
    setDifficulty(Math.max(0, Math.min(MAX_DIFFICULTY, difficulty + by)));
    if (tuned) setPointed(tuned.id);
  };
  useKeys({
    ...(group && { escape: leaveGroup, t: leaveGroup }),
    ...(tuned && { leftArrow: tune(-1), rightArrow: tune(1) }),
  });

  const problem =
    refused ?? (unsaved && `Game ${unsaved.id}: ${unsaved.warning}`) ?? problems[0] ?? preferences.problem;
  const level = difficulty > 0 ? `difficulty ${difficulty} of ${MAX_DIFFICULTY}` : '';
  // On a touch screen, the entries are tall and have no details, so they stand side by side.
  const across =
    layout.narrow || showsDetails(layout)
      ? 1
      : Math.min(MOST_ACROSS, Math.floor(layout.width / MENU_WIDTH.column));
  const menuWidth = showsDetails(layout)
    ? MENU_WIDTH.detailed
    : layout.narrow
      ? MENU_WIDTH.narrow
      : across * MENU_WIDTH.column;
  const air = layout.roomy ? 2 : layout.narrow ? 1 : 2 - layout.targetRows;
  const spare =
    layout.height - bannerHeight(layout) - air - MENU_ROWS * (layout.narrow ? layout.targetRows : 1);
  return (
    <Chrome
      heading={group ? GROUPS[group] : ''}
      corner={(!showsDetails(layout) && timeLeft) || level}
      notice={
        problemNotice(problem) ?? {
          text: note ?? (showsDetails(layout) ? '' : (rows.find(({ id }) => id === cursor)?.detail ?? '')),
          tone: tunable && difficulty === 0 ? 'muted' : 'warn',
        }
      }
      keys={[
        moveHint(theme.glyphs.upDown),
        PICK_HINT,
        onlyIf(tuned !== undefined, [withButtons(theme.glyphs.leftRight, 'easier', 'harder'), 'difficulty']),
        group !== undefined && ['Esc', 'back'],
      ]}
    >
      <Box flexDirection="column" paddingTop={Math.max(0, Math.floor(spare / 3))}>
        <Banner bests={bests} />
        <Box
          paddingTop={rows.length > MENU_ROWS ? Math.max(0, air - 1) : air}
          paddingLeft={(layout.width - menuWidth) >> 1}
          flexDirection="column"
        >
          <TitleMenu
            rows={rows}
            width={layout.width - ((layout.width - menuWidth) >> 1) * (showsDetails(layout) ? 1 : 2)}
            across={across}
            cursor={cursor}
            onMove={setPointed}
            onChoose={choose}
          />
        </Box>
      </Box>
    </Chrome>
  );
}

export const TitlePage = withHelp(help, Title);
