import { Box, useApp } from 'ink';
import { type ReactElement, useState } from 'react';
import { refuseMisfits, settleSetup, type Wishes } from '../../config/setup.ts';
import { at } from '../../engine/dice.ts';
import { MAX_DIFFICULTY, MODE_IDS, type ModeId } from '../../engine/mode.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { DIFFICULTIES } from '../../modes/campaign/content/difficulties.ts';
import { MODES } from '../../modes/index.ts';
import { gameName } from '../../report/games.ts';
import { glance, latestUnfinished } from '../../storage/history.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { Banner, bannerHeight } from '../components/banner.tsx';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { type Entry, Menu } from '../components/menu.tsx';
import type { Span } from '../components/words.tsx';
import { useKeys } from '../hooks/use-keys.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';

interface Door extends Entry {
  enter(): void;
}

const MENU_WIDTH = 76;

function door(id: string, label: string, detail: string, enter: () => void): Door {
  return { id, cells: [{ text: label }, { text: detail, tone: 'muted' }], enter };
}

function difficultyNotice(level: number): Span {
  const { name, text: rule } = at(DIFFICULTIES, level);
  return { text: `Difficulty ${level}, ${name}: ${rule}`, tone: level > 0 ? 'warn' : 'muted' };
}

export function TitlePage(): ReactElement {
  const { host, theme, layout, navigation, preferences } = useSurroundings();
  const { exit } = useApp();
  const [unsaved] = useState(() => SavedGame.stillUnsaved(host.home).at(-1));
  const [unfinished, setUnfinished] = useState(() => glance(host.home));
  const [difficulty, setDifficulty] = useState(host.wishes.difficulty ?? 0);
  const [pointed, setPointed] = useState<string>();
  const [refused, setRefused] = useState<string>();

  function begin(mode: ModeId, extra: Wishes = {}): void {
    const { dice } = host.wishes;
    // The other options say which mode they are for. Dice that went unused would mislead.
    if (dice) refuseMisfits(mode, { dice });
    const setup = settleSetup(mode, { ...host.wishes, difficulty, ...extra }, host.config);
    navigation.go({ page: 'play', saved: SavedGame.begin(host.home, setup) });
  }

  const { game, isLatest, problems } = unfinished;

  function resume(): void {
    // The glance read only the file's ends. If the whole of it is unsound, say so and offer the next.
    const latest = latestUnfinished(host.home);
    setUnfinished({ ...latest, isLatest: true });
    if (!latest.game || (isLatest && latest.game.id !== game?.id)) return;
    navigation.go({ page: 'play', saved: SavedGame.resume(host.home, latest.game.id) });
  }

  const doors = [
    ...(game
      ? [
          door(
            'continue',
            'Continue',
            isLatest ? `${gameName(game)}: ${game.place}` : 'Your latest game',
            resume,
          ),
        ]
      : []),
    ...MODE_IDS.map((id) => door(id, MODES[id].name, MODES[id].pitch, () => begin(id))),
    door('daily', 'Daily run', "Today's campaign, the same for everyone", () =>
      begin('campaign', { daily: true }),
    ),
    door('history', 'History', 'Records, replays and reviews', () => navigation.open({ page: 'history' })),
    door('settings', 'Settings', 'Animation, ASCII and the coach', () =>
      navigation.open({ page: 'settings' }),
    ),
    door('quit', 'Quit', '', exit),
  ];
  const cursor = (doors.find(({ id }) => id === pointed) ?? at(doors, 0)).id;
  const tunable = cursor === 'campaign' || cursor === 'daily';
  const tune = (by: number) => (): void =>
    setDifficulty(Math.max(0, Math.min(MAX_DIFFICULTY, difficulty + by)));
  useKeys(tunable ? { leftArrow: tune(-1), rightArrow: tune(1) } : {});

  function choose(id: string): void {
    const outcome = attempt(() => doors.find((candidate) => candidate.id === id)?.enter());
    setRefused(outcome instanceof Refusal ? outcome.message : undefined);
  }

  const spare = layout.height - bannerHeight(layout) - doors.length;
  return (
    <Chrome
      heading=""
      notice={
        problemNotice(
          refused ??
            (unsaved && `Game ${unsaved.id}: ${unsaved.warning}`) ??
            problems[0] ??
            preferences.problem,
        ) ?? (tunable ? difficultyNotice(difficulty) : undefined)
      }
      keys={[
        [theme.glyphs.upDown, 'move'],
        ['Enter', 'pick'],
        tunable && [theme.glyphs.leftRight, 'difficulty'],
      ]}
    >
      <Box flexDirection="column" paddingTop={Math.floor(spare / 3)}>
        <Banner />
        <Box
          paddingTop={layout.roomy ? 2 : 1}
          paddingLeft={Math.floor((layout.width - MENU_WIDTH) / 2)}
          flexDirection="column"
        >
          <Menu entries={doors} cursor={cursor} onMove={setPointed} onChoose={choose} />
        </Box>
      </Box>
    </Chrome>
  );
}
