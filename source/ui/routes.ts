import type { Journal } from '../storage/journal/reader.ts';
import type { SavedGame } from '../storage/saved-game.ts';

/** A page of the app. Within a game, the screen follows from the game's state instead. */
export type Route =
  | { readonly page: 'title' }
  | { readonly page: 'history' }
  | { readonly page: 'settings' }
  | { readonly page: 'feats' }
  | { readonly page: 'race'; readonly pasted?: string }
  | { readonly page: 'custom'; readonly difficulty: number }
  | { readonly page: 'compendium'; readonly opensAt?: string }
  | { readonly page: 'play'; readonly saved: SavedGame }
  | { readonly page: 'replay'; readonly recording: Journal; readonly turn?: number }
  | { readonly page: 'review'; readonly recording: Journal };

export interface Navigation {
  /** Opens a page over this one, which waits as it is. */
  open(route: Route): void;
  /** Leaves every open page for this one. */
  go(route: Route): void;
  /** Returns to the page beneath, or else to the title. */
  back(): void;
}
