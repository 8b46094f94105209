import { PUZZLES_LISTED } from '../records/puzzles.ts';
import { gamesToContinue } from '../records/unfinished.ts';
import { SavedGame } from './saved-game.ts';
import type { Listing, Store } from './store.ts';

/**
 * What Continue offers, in its order: the store's unfinished games, and then the unfinished puzzles that the
 * history lists.
 */
export function unfinishedIn(store: Store, need: 'unfinished' | 'title' | 'continue'): Listing {
  const listing = store.list(need);
  const puzzles = SavedGame.puzzlesIn(store).games.filter(({ mode }) => mode === 'puzzle');
  const others = listing.games.filter(({ mode }) => mode !== 'puzzle');
  return { ...listing, games: gamesToContinue([...others, ...puzzles.slice(0, PUZZLES_LISTED)]) };
}
