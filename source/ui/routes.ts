import type { Setup } from '../game-setup.ts';
import type { ListedPage } from '../report/title.ts';
import type { Journal } from '../storage/journal/reader.ts';
import type { SavedGame } from '../storage/saved-game.ts';

/** What a page is opened with. One that the title lists needs a line only if it takes something. */
export interface PageProps extends Record<'title' | 'continue' | ListedPage, object> {
  race: { readonly pasted?: string };
  custom: { readonly difficulty: number };
  compendium: { readonly opensAt?: string };
  /** `original` is the game that a new practice game was taken from, if the player may not have seen it yet. */
  play: { readonly saved: SavedGame; readonly notice?: string; readonly original?: Journal };
  /** `again` starts another go, for a daily that has been played. */
  result: { readonly recording: Journal; readonly again?: Setup };
  replay: { readonly recording: Journal; readonly turn?: number };
  review: { readonly recording: Journal };
}

export type PageId = keyof PageProps;

/** A page of the app. Within a game, the screen follows from the game's state instead. */
export type Route<Id extends PageId = PageId> = { [One in Id]: { readonly page: One } & PageProps[One] }[Id];

export interface Navigation {
  /** Opens a page over this one, which waits as it is. */
  open(route: Route): void;
  /** Leaves every open page for this one. */
  go(route: Route): void;
  /** Returns to the page beneath, or else to the title. */
  back(): void;
}
