import { dailySeed } from '../clock.ts';
import { type Soon, whenReady } from '../engine/soon.ts';
import type { Setup } from '../game-setup.ts';
import type { Ghost } from '../records/ghost.ts';
import {
  dailyRecord,
  goesAt,
  isDayPuzzle,
  type PuzzleProgress,
  puzzleProgress,
  suitedLength,
} from '../records/puzzles.ts';
import { SavedGame } from './saved-game.ts';
import type { Keeper } from './store.ts';

/**
 * A day has one go at its puzzle, whether it is opened as the daily or by its seed. One that was left
 * goes on, and any later go is practice.
 */
function startDayPuzzle(keeper: Keeper, setup: Setup, ghost?: Ghost): Soon<SavedGame> {
  const puzzles = SavedGame.puzzlesIn(keeper.store).games;
  const goes = goesAt(puzzles, setup.seed);
  const ordinary = { ...setup, daily: undefined, streak: undefined };
  if (setup.seed !== dailySeed(keeper.clock()))
    return SavedGame.begin(keeper, ordinary, goes.length > 0, ghost);
  const left = goes.find(({ daily, result }) => daily && result === 'unfinished');
  // Its header is written, so it has the ghost for this sitting only.
  if (left)
    return whenReady(SavedGame.resume(keeper, left.id), (saved) => Object.assign(saved, ghost && { ghost }));
  if (goes.length > 0) return SavedGame.begin(keeper, ordinary, true, ghost);
  const { streak } = dailyRecord(puzzles, setup.seed);
  return SavedGame.begin(keeper, { ...setup, daily: true, streak }, false, ghost);
}

/** Begins any game, and settles what it takes from the day and from the player's record. With a `ghost`, it is a race. */
export function startGame(keeper: Keeper, setup: Setup, ghost?: Ghost): Soon<SavedGame> {
  if (isDayPuzzle(setup)) return startDayPuzzle(keeper, setup, ghost);
  // A daily run may be played again after midnight.
  if (setup.daily && setup.seed !== dailySeed(keeper.clock()))
    return SavedGame.begin(keeper, { ...setup, daily: undefined }, false, ghost);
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
