import type { Clock } from '../clock.ts';
import type { Game } from '../engine/game.ts';
import type { Soon } from '../engine/soon.ts';
import type { Discovered } from '../records/discovered.ts';
import type { FeatIds } from '../records/feats/index.ts';
import type { Summary } from '../records/summary.ts';
import type { Journal } from './journal/reader.ts';
import type { Chosen, StoredSettings } from './settings.ts';

/**
 * What a list of games is needed for, so that a store can skip files that do not matter. A store may list
 * more games than were asked for, but lists at least these:
 * - `history`: every game.
 * - `unfinished`: every game that can be continued, puzzles aside.
 * - `title`: the same, or just one of them if there are many.
 * - `continue`: the game that Continue offers first, checked whole.
 * - `puzzles`: the lessons, each day's puzzles, and the latest of the rest.
 * - `best-levels`: each kit's best win.
 */
export type Need = 'history' | 'unfinished' | 'title' | 'continue' | 'puzzles' | 'best-levels';

export interface Listing {
  /** The games, latest first. */
  readonly games: readonly Summary[];
  /** A message for each file or game that could not be listed. */
  readonly problems: readonly string[];
  /**
   * True if the store has games that it did not list: more unfinished ones for `title`, or any but lessons for
   * `puzzles`.
   */
  readonly partial?: boolean;
}

/** A stored game that can be measured and read without a search for its id. */
export interface InventoryGame {
  readonly summary: Summary;
  /** The length of its journal in bytes. */
  readonly size: number;
  /** True for a synced copy that has turns of its own, but whose id opens another copy. */
  readonly hidden?: boolean;
  read(): Soon<Journal>;
}

/** Every game of a store, for work that goes through them all, such as an export. */
export interface Inventory {
  /** The games, oldest first, and then any hidden copies. */
  readonly games: readonly InventoryGame[];
  /** A message for each file or game that could not be listed. */
  readonly problems: readonly string[];
}

/** A handle for writing one game to a store. Only one save may hold a game at a time. */
export interface Save {
  readonly id: string;
  /** Adds whole lines to the journal. They are not stored until a `flush` succeeds. */
  add(lines: string): void;
  /** The whole journal, stored or not. */
  text(): string;
  /** Stores the lines that are not yet stored. Flushes are written in the order of the calls. */
  flush(game: Pick<Game, 'setup' | 'result'>): Soon<void>;
  erase(): void;
  /** Lets others claim the game. A later flush claims it again. */
  release(): void;
  /** True, once, if another process has left a note that the player had help with this game. */
  takeHelpNote?(): boolean;
}

/**
 * Where games and settings are kept. Listings and settings are returned at once, since a page needs them for
 * its first frame, so a slow store must load them before the app starts. Reading a whole game, and any writing,
 * may return a promise. Every failure is a `Refusal`.
 */
export interface Store {
  /** Where the games are kept, for messages. For a data folder, this is its path. */
  readonly place: string;
  list(need: Need): Listing;
  inventory(): Inventory;
  discovered(): Discovered;
  /** The feats of all stored games, except the game whose id is `without`. */
  feats(without?: string): FeatIds;
  read(id: string): Soon<Journal>;
  /** Makes the save for a new game. Its id is the `wanted` one if that is free. Nothing is stored until it is flushed. */
  create(now: Date, wanted?: string): Save;
  /** Opens a stored game to play on. The claim is refused while another save holds the game. */
  claim(id: string): Soon<{ readonly save: Save; readonly journal: Journal }>;
  /** Tells the process that has a game open to mark it as helped. Only a store that processes share needs this. */
  leaveHelpNote?(id: string): void;
  settings(): StoredSettings;
  changeSettings(change: Chosen): Soon<void>;
}

/** What a game needs in order to save itself. */
export interface Keeper {
  readonly store: Store;
  readonly clock: Clock;
}
