import type { Setup } from '../game-setup.ts';
import { furthestCopies } from './copies.ts';
import { latestFirst } from './latest-first.ts';
import type { Summary } from './summary.ts';

/** Whether a game is the daily run of `day`, a daily seed. A campaign that is started by that seed is the same run. */
export function isRunOf(
  day: string,
  { mode, seed, twists = [] }: Pick<Setup, 'mode' | 'seed' | 'twists'>,
): boolean {
  return mode === 'campaign' && seed === day && twists.length === 0;
}

/** The player's goes at a day's run, practice aside. The first in the list was begun first, and is the one that counts. */
export function goesAtRun(games: readonly Summary[], day: string, now: Date): Summary[] {
  const goes = furthestCopies(games).filter((game) => isRunOf(day, game) && !game.practice && game.turns > 0);
  return latestFirst(goes, ({ started }) => started, now).reverse();
}
