import { dailySeed, dateIn } from '../clock.ts';
import { type Soon, whenReady } from '../engine/soon.ts';
import type { Setup } from '../game-setup.ts';
import { goesAtRun, isRunOf } from '../records/daily-run.ts';
import type { Ghost } from '../records/ghost.ts';
import {
  dailyRecord,
  goesAt,
  isDayPuzzle,
  type PuzzleProgress,
  puzzleDeadline,
  puzzleProgress,
  suitedLength,
} from '../records/puzzles.ts';
import type { Summary } from '../records/summary.ts';
import { SavedGame } from './saved-game.ts';
import type { Keeper } from './store.ts';

/** Goes on with the player's go at a daily. With a `ghost`, that go becomes a race. */
function resumeDaily(keeper: Keeper, id: string, ghost?: Ghost): Soon<SavedGame> {
  return whenReady(SavedGame.resume(keeper, id), (saved) => {
    if (ghost) saved.joinRace(ghost);
    return saved;
  });
}

/**
 * Starts a day's puzzle. The player has one go at it, whether it is opened as the daily or by its seed. An unfinished go
 * is resumed while it can still count, and any later go is practice.
 */
function startDayPuzzle(keeper: Keeper, setup: Setup, ghost?: Ghost): Soon<SavedGame> {
  const now = keeper.clock();
  const puzzles = SavedGame.puzzlesIn(keeper.store).games;
  const goes = goesAt(puzzles, setup.seed);
  const left = goes.find(({ daily, result }) => daily && result === 'unfinished');
  if (left && now.getTime() < puzzleDeadline(setup.seed)) return resumeDaily(keeper, left.id, ghost);
  if (goes.length > 0 || setup.seed !== dailySeed(now))
    return SavedGame.begin(keeper, { ...setup, daily: undefined, streak: undefined }, goes.length > 0, ghost);
  const { streak } = dailyRecord(puzzles, setup.seed);
  return SavedGame.begin(keeper, { ...setup, daily: true, streak }, false, ghost);
}

/**
 * Starts a day's run, at which the player has one go. An unfinished first go is resumed, whatever hero or
 * difficulty was asked for this time.
 */
function startDayRun(keeper: Keeper, setup: Setup, ghost?: Ghost): Soon<SavedGame> {
  const now = keeper.clock();
  const { games } = keeper.store.list('history');
  const [first] = goesAtRun(games, setup.seed, now);
  const isToday = setup.seed === dailySeed(now);
  const ordinary = { ...setup, daily: undefined };
  // On any other day, a date is a seed like the rest, unless it was played as the daily.
  if (!isToday && !first?.daily) return SavedGame.begin(keeper, ordinary, false, ghost);
  if (first?.result === 'unfinished')
    return whenReady(resumeDaily(keeper, first.id, ghost), (saved) => {
      saved.dailyGo = 'resumed';
      return saved;
    });
  if (first) return SavedGame.begin(keeper, ordinary, true, ghost);
  const saved = SavedGame.begin(keeper, setup, false, ghost);
  // A practice game on this seed means that the player has already seen this run's dice.
  if (games.some((game) => game.practice && isRunOf(setup.seed, game))) saved.markCoached();
  return saved;
}

/** The player's go at the daily that `setup` asks for, if they have finished it. */
export function finishedDaily({ store, clock }: Keeper, setup: Setup): Summary | undefined {
  if (!setup.daily) return undefined;
  const go =
    setup.mode === 'puzzle'
      ? dailyRecord(SavedGame.puzzlesIn(store).games, setup.seed).today
      : goesAtRun(store.list('history').games, setup.seed, clock())[0];
  return go && go.result !== 'unfinished' && !go.practice ? go : undefined;
}

/**
 * Begins any game. A daily may be resumed or become practice, and a puzzle with no length gets one that suits the
 * player. With a `ghost`, the game is a race.
 */
export function startGame(keeper: Keeper, setup: Setup, ghost?: Ghost): Soon<SavedGame> {
  if (isDayPuzzle(setup)) return startDayPuzzle(keeper, setup, ghost);
  if (dateIn(setup.seed) && isRunOf(setup.seed, setup)) return startDayRun(keeper, setup, ghost);
  if (setup.mode !== 'puzzle' || setup.lesson !== undefined || setup.turns !== undefined)
    return SavedGame.begin(keeper, setup, false, ghost);
  const turns = suitedLength(SavedGame.puzzlesIn(keeper.store).games);
  return SavedGame.begin(keeper, { ...setup, turns, suited: true }, false, ghost);
}

/** What a title says of the player's puzzles. */
export function progressIn({ store, clock }: Keeper): PuzzleProgress {
  const { games, partial = false } = SavedGame.puzzlesIn(store);
  return puzzleProgress(games, partial, dailySeed(clock()));
}
