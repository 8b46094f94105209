import type { Setup } from '../game-setup.ts';
import type { Summary } from '../records/summary.ts';
import type { Store } from './store.ts';

/**
 * The player's unfinished games that have the same dice as `setup`, and still count as unaided.
 * To play or watch that setup is to see what lies ahead in them. Lessons are left out, as they are for learning.
 */
export function unaidedOnSeed(store: Store, setup: Setup): Summary[] {
  if (setup.lesson !== undefined) return [];
  return store
    .list(setup.mode === 'puzzle' ? 'puzzles' : 'unfinished')
    .games.filter(({ result, practice, coached }) => result === 'unfinished' && !practice && !coached)
    .filter(
      ({ mode, seed, dice, length }) =>
        mode === setup.mode && seed === setup.seed && dice === setup.dice && length === setup.turns,
    );
}
