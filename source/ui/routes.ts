import type { Setup } from '../game-setup.ts';
import type { ListedPage } from '../report/title.ts';
import type { Journal } from '../storage/journal/reader.ts';
import type { SavedGame } from '../storage/saved-game.ts';

/**
 * The props that each page is opened with. A page that the title lists needs an entry only if it has props.
 */
export interface PageProps extends Record<'title' | 'continue' | ListedPage, object> {
  race: { readonly pasted?: string };
  /** `latest` has the ids of the feats that were just earned, which the page shows first. */
  feats: { readonly latest?: readonly string[] };
  custom: { readonly difficulty: number };
  compendium: { readonly opensAt?: string };
  /**
   * `original` is the game that a new practice game was taken from, if the player may not have seen it yet.
   * `origin` says which masher.config a new game was set up from.
   */
  play: {
    readonly saved: SavedGame;
    readonly notice?: string;
    readonly origin?: string;
    readonly original?: Journal;
  };
  /** `again` is the setup for playing a finished daily once more. */
  result: { readonly recording: Journal; readonly again?: Setup };
  replay: { readonly recording: Journal; readonly turn?: number };
  review: { readonly recording: Journal };
}

export type PageId = keyof PageProps;

/** A page of the app. Within a game, the screen follows from the game's state instead. */
export type Route<Id extends PageId = PageId> = { [One in Id]: { readonly page: One } & PageProps[One] }[Id];

export interface Navigation {
  /** Opens a page over the current page, which keeps its state. */
  open(route: Route): void;
  /** Closes every open page, and opens `route`. */
  go(route: Route): void;
  /** Returns to the page beneath, or else to the title. */
  back(): void;
}
