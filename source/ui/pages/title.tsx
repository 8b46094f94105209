import { Box, useApp } from 'ink';
import { type ReactElement, useState } from 'react';
import { dailySeed, refuseMisfits, settleSetup } from '../../config/setup.ts';
import { at } from '../../engine/lists.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { MAX_DIFFICULTY } from '../../game-setup.ts';
import { gameName } from '../../report/games.ts';
import { type Destination, GROUPS, type GroupId, type TitleEntry, titleEntries } from '../../report/title.ts';
import { latestUnfinished, readLatestGames } from '../../storage/history.ts';
import { puzzleProgress, startGame } from '../../storage/puzzles.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { Banner, bannerHeight } from '../components/banner.tsx';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { TitleMenu, type TitleRow } from '../components/title-menu.tsx';
import { useBestLevels } from '../hooks/use-best-levels.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';

const MENU_WIDTH = 76;
/** The most that fit under the art at 80x24. The art is placed for this many, so that it never jumps. */
const MENU_ROWS = 7;
const GROUP_IDS = Object.keys(GROUPS) as readonly GroupId[];

/** A group's entries, or else those of no group and a row for each group. */
function rowsIn(open: GroupId | undefined, entries: readonly TitleEntry[]): TitleRow[] {
  const within = (id: GroupId | undefined): TitleEntry[] => entries.filter(({ group }) => group === id);
  if (open) return within(open);
  const groups = GROUP_IDS.map((id) => ({
    id,
    label: `${GROUPS[id]}...`,
    detail: within(id)
      .map(({ label }) => label)
      .join(', '),
  }));
  return [...within(undefined), ...groups.filter(({ detail }) => detail !== '')];
}

export function TitlePage(): ReactElement {
  const { host, theme, layout, navigation, preferences } = useSurroundings();
  const { exit } = useApp();
  const [unsaved] = useState(() => SavedGame.stillUnsaved(host.home).at(-1));
  const [{ game, isLatest, problems }, setUnfinished] = useState(() => readLatestGames(host.home));
  const [puzzles] = useState(() => puzzleProgress(host.home, dailySeed()));
  const bests = useBestLevels(host.home);
  const [difficulty, setDifficulty] = useState(host.requested.difficulty ?? 0);
  const [group, setGroup] = useState<GroupId>();
  const [pointed, setPointed] = useState('continue');
  const [refused, setRefused] = useState<string>();

  function resume(): void {
    // The title read only the file's ends. If the whole of it is unsound, say so and offer the next.
    const latest = latestUnfinished(host.home);
    setUnfinished({ ...latest, isLatest: true });
    if (!latest.game || (isLatest && latest.game.id !== game?.id)) return;
    navigation.go({ page: 'play', saved: SavedGame.resume(host.home, latest.game.id) });
  }

  function enter(destination: Destination): void {
    if (destination.to === 'game') {
      const { mode, requested } = destination;
      // The other options say which mode they are for. Dice that went unused would mislead.
      if (requested.dice) refuseMisfits(mode, { dice: requested.dice });
      navigation.go({
        page: 'play',
        saved: startGame(host.home, settleSetup(mode, requested, host.config)),
      });
    } else if (destination.to === 'continue') resume();
    else if (destination.to === 'quit') exit();
    else navigation.open({ page: destination.to });
  }

  const entries = titleEntries({
    requested: host.requested,
    difficulty,
    puzzles,
    unfinished: game && (isLatest ? `${gameName(game)}: ${game.place}` : 'Your latest game'),
  });
  const rows = rowsIn(group, entries);
  const cursor = (rows.find(({ id }) => id === pointed) ?? at(rows, 0)).id;
  const { note, tunable = false } = entries.find(({ id }) => id === cursor) ?? {};

  function choose(id: string): void {
    const entry = entries.find((candidate) => candidate.id === id);
    const outcome = entry ? attempt(() => enter(entry.destination)) : undefined;
    if (!entry) setGroup(GROUP_IDS.find((candidate) => candidate === id));
    setPointed(id);
    setRefused(outcome instanceof Refusal ? outcome.message : undefined);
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
  const air = layout.roomy ? 2 : 1;
  const spare = layout.height - bannerHeight(layout) - air - MENU_ROWS;
  return (
    <Chrome
      heading={group ? GROUPS[group] : ''}
      corner={difficulty > 0 ? `difficulty ${difficulty} of ${MAX_DIFFICULTY}` : ''}
      notice={
        problemNotice(problem) ?? { text: note ?? '', tone: tunable && difficulty === 0 ? 'muted' : 'warn' }
      }
      keys={[
        [theme.glyphs.upDown, 'move'],
        ['Enter', 'pick'],
        tunable && [theme.glyphs.leftRight, 'difficulty'],
        group !== undefined && ['Esc', 'back'],
      ]}
    >
      <Box flexDirection="column" paddingTop={Math.floor(spare / 3)}>
        <Banner bests={bests} />
        <Box
          paddingTop={air}
          paddingLeft={Math.floor((layout.width - MENU_WIDTH) / 2)}
          flexDirection="column"
        >
          <TitleMenu rows={rows} cursor={cursor} onMove={setPointed} onChoose={choose} />
        </Box>
      </Box>
    </Chrome>
  );
}
