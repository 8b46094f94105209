// Another game on the same seed shows the dice to come, or a puzzle's solution. Watching it counts as help.
import { dailySeed, dateIn } from '../clock.ts';
import type { Soon } from '../engine/soon.ts';
import { LABELS } from '../modes/labels.ts';
import { isRunOf } from '../records/daily-run.ts';
import { isDayPuzzle } from '../records/puzzles.ts';
import type { Summary } from '../records/summary.ts';
import type { Journal } from './journal/reader.ts';
import { isCopyOf, isUnaided, unfinishedOnSeed } from './same-seed.ts';
import { SavedGame } from './saved-game.ts';
import type { Keeper } from './store.ts';

/** What a look at a recording would give away. */
export interface Spoiler {
  readonly recording: Journal;
  /** The player's unfinished games on its seed. If there are none, it gives away a daily that they have not begun. */
  readonly games: readonly Summary[];
}

/** Whether a recording is of today's daily or a later day's, which the player has neither played nor seen. */
function isFreshDaily({ store, clock }: Keeper, { setup }: Journal): boolean {
  const { mode, seed } = setup;
  if (!dateIn(seed) || seed < dailySeed(clock())) return false;
  if (mode !== 'puzzle')
    return isRunOf(seed, setup) && !store.list('history').games.some((game) => isRunOf(seed, game));
  const { games } = SavedGame.puzzlesIn(store);
  return (
    isDayPuzzle(setup) &&
    !games.some((game) => game.seed === seed && isDayPuzzle({ ...game, turns: game.length }))
  );
}

/**
 * What watching a recording would give away, or undefined if it gives no help. Nothing is marked until `admit` is
 * called.
 */
export function spoilerIn(keeper: Keeper, recording: Journal): Spoiler | undefined {
  const { setup, header, last, turns } = recording;
  // Under other rules a seed gives another game.
  if (turns.length === 1 || (last.revision ?? header.revision) !== LABELS[setup.mode].revision)
    return undefined;
  // A game's own replay shows only what the player has seen, and so does the replay of a copy.
  const games = unfinishedOnSeed(keeper.store, setup).filter(
    (game) => isUnaided(game) && !isCopyOf(header, game),
  );
  return games.length > 0 || isFreshDaily(keeper, recording) ? { recording, games } : undefined;
}

/** Stores that the player has seen a spoiler. A daily that they have not begun has no game to mark yet. */
export function admit(keeper: Keeper, { recording, games }: Spoiler): Soon<void> {
  return games.length > 0 ? SavedGame.markHelped(keeper, games) : SavedGame.recordLook(keeper, recording);
}
