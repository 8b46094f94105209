import { Box, useApp } from 'ink';
import { type ReactElement, useState } from 'react';
import { type RequestedOptions, refuseMisfits, settleSetup } from '../../config/setup.ts';
import { at } from '../../engine/lists.ts';
import type { Soon } from '../../engine/soon.ts';
import type { Section } from '../../engine/view.ts';
import { MAX_DIFFICULTY, type ModeId } from '../../game-setup.ts';
import { MODES } from '../../modes/index.ts';
import { canContinue } from '../../records/unfinished.ts';
import { gameName } from '../../report/games.ts';
import {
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
import { progressIn, startGame } from '../../storage/start-game.ts';
import type { Store } from '../../storage/store.ts';
import { listedWithin } from '../../text/figures.ts';
import { Banner, bannerHeight } from '../components/banner.tsx';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { withHelp } from '../components/overlays.tsx';
import { showsDetails, TitleMenu, type TitleRow } from '../components/title-menu.tsx';
import { keysHelp, MENU_KEYS, rulesHelp } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useBestLevels } from '../hooks/use-best-levels.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { usePaste } from '../hooks/use-paste.ts';

const HELP: readonly Section[] = [
  keysHelp(
    ...MENU_KEYS,
    ['c', 'continue your latest unfinished game'],
    ['Left, Right', "set the campaign's difficulty"],
  ),
  {
    title: 'Difficulty',
    lines: [
      "Each level adds its rule to those below it, and none is locked. Under each hero is the highest that they have won. The daily run is at 0, with the day's twist.",
      '',
      ...ladderLines(),
    ],
  },
  ...Object.values(MODES).map(rulesHelp),
];

const MENU_WIDTH = { detailed: 76, bare: 48 } as const;
const DETAIL_WIDTH = 55;
/** The most that fit under the art at 80x24. The art is placed for this many, so that it never jumps. */
const MENU_ROWS = 7;
const PRACTICE = 'practice';
const GROUP_IDS = Object.keys(GROUPS) as readonly GroupId[];

/** A group's entries, or else those of no group and a row for each group. */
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
  return [...within(undefined), ...groups.filter(({ detail }) => detail !== '')];
}

/** Tries once more to store the games that could not be, and gives the latest that still is not. */
function stillUnsaved(store: Store): SavedGame | undefined {
  for (const saved of SavedGame.behind(store)) {
    // Its screen is on the way out, and must not be updated while this one is drawn.
    saved.onWarning = undefined;
    saved.close();
  }
  return SavedGame.behind(store).at(-1);
}

function Title(): ReactElement {
  const { host, theme, layout, navigation, preferences, lastPractice } = useAppContext();
  const { exit } = useApp();
  const { store, clock } = host;
  const [unsaved] = useState(() => stillUnsaved(store));
  const [{ games, partial, problems }, setUnfinished] = useState(() => store.list('title'));
  const game = games.find(canContinue);
  const [puzzles] = useState(() => progressIn(host));
  const bests = useBestLevels(store);
  const [difficulty, setDifficulty] = useState(host.requested.difficulty ?? 0);
  const [group, setGroup] = useState<GroupId>();
  const [pointed, setPointed] = useState(game ? 'continue' : OFFER);
  const { problem: refused, attempt, clear } = useAttempt();
  usePaste((text) => holdsCode(text) && navigation.open({ page: 'race', pasted: text }));
  const play = (saved: SavedGame): void => navigation.go({ page: 'play', saved });

  function resume(): void {
    // The title took only a quick look. If the whole game is unsound, say so and offer the next.
    const listing = store.list('continue');
    setUnfinished(listing);
    const latest = listing.games.find(canContinue);
    if (latest && (partial || latest.id === game?.id)) attempt(() => SavedGame.resume(host, latest.id), play);
  }

  function start(mode: ModeId, requested: RequestedOptions): Soon<SavedGame> {
    // The other options say which mode they are for. Dice that went unused would mislead.
    if (requested.dice) refuseMisfits(mode, { dice: requested.dice });
    return startGame(host, settleSetup(mode, requested, host.config, clock()));
  }

  function enter(destination: Destination): void {
    if (destination.to === 'game') attempt(() => start(destination.mode, destination.requested), play);
    else if (destination.to === 'continue') resume();
    else if (destination.to === 'quit') exit();
    else if (destination.to === 'custom') navigation.open({ page: 'custom', difficulty });
    else navigation.open({ page: destination.to });
  }

  const entries = titleEntries({
    requested: host.requested,
    now: clock(),
    difficulty,
    puzzles,
    unfinished: game && (partial ? 'Your latest game' : `${gameName(game)}: ${game.place}`),
  }).filter(({ id }) => !(host.page && id === 'quit'));
  const { current: practice } = lastPractice;
  const trying = !group && practice?.kept && !practice.game.result ? practice : undefined;
  const again: TitleRow[] = trying
    ? [
        {
          id: PRACTICE,
          label: 'Practice',
          detail: `The try that you left: ${trying.game.mode.standing(trying.game.known).place}`,
          letter: 'p',
        },
      ]
    : [];
  const rows = [...rowsIn(group, entries), ...again];
  const cursor = (rows.find(({ id }) => id === pointed) ?? at(rows, 0)).id;
  const { note, tunable = false } = entries.find(({ id }) => id === cursor) ?? {};

  function choose(id: string): void {
    const entry = entries.find((candidate) => candidate.id === id);
    clear();
    if (entry) enter(entry.destination);
    else if (trying && id === PRACTICE) attempt(() => SavedGame.resume(host, trying.id), play);
    else setGroup(GROUP_IDS.find((candidate) => candidate === id));
    setPointed(id);
  }

  function leaveGroup(): void {
    if (group) setPointed(group);
    setGroup(undefined);
  }

  const tune = (by: number) => (): void =>
    setDifficulty(Math.max(0, Math.min(MAX_DIFFICULTY, difficulty + by)));
  useKeys({
    escape: leaveGroup,
    t: leaveGroup,
    ...(tunable && { leftArrow: tune(-1), rightArrow: tune(1) }),
  });

  const problem =
    refused ?? (unsaved && `Game ${unsaved.id}: ${unsaved.warning}`) ?? problems[0] ?? preferences.problem;
  const menuWidth = showsDetails(layout)
    ? MENU_WIDTH.detailed
    : layout.narrow
      ? MENU_WIDTH.bare / 2
      : MENU_WIDTH.bare;
  const air = layout.roomy ? 2 : layout.narrow ? 1 : 2 - layout.targetRows;
  const spare =
    layout.height - bannerHeight(layout) - air - MENU_ROWS * (layout.narrow ? layout.targetRows : 1);
  return (
    <Chrome
      heading={group ? GROUPS[group] : ''}
      corner={difficulty > 0 ? `difficulty ${difficulty} of ${MAX_DIFFICULTY}` : ''}
      notice={
        problemNotice(problem) ?? {
          text: note ?? (showsDetails(layout) ? '' : (rows.find(({ id }) => id === cursor)?.detail ?? '')),
          tone: tunable && difficulty === 0 ? 'muted' : 'warn',
        }
      }
      keys={[
        [theme.glyphs.upDown, 'move'],
        ['Enter', 'pick'],
        tunable && [theme.glyphs.leftRight, 'difficulty'],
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
            cursor={cursor}
            onMove={setPointed}
            onChoose={choose}
          />
        </Box>
      </Box>
    </Chrome>
  );
}

export const TitlePage = withHelp(HELP, Title);
