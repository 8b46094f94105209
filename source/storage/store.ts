import type { Clock } from '../clock.ts';
import type { Game } from '../engine/game.ts';
import type { Soon } from '../engine/soon.ts';
import type { Discovered } from '../records/discovered.ts';
import type { FeatIds } from '../records/feats/index.ts';
import type { Summary } from '../records/summary.ts';
import type { Journal } from './journal/reader.ts';
import type { Settings, StoredSettings } from './settings.ts';

/**
 * What a list of games is for. A store that has every summary at hand lists them all, and one that
 * must open files for them lists at least these:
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
  /** A line for each thing that was passed over. */
  readonly problems: readonly string[];
  /** Games were left unread. For the `title`, more are unfinished. For `puzzles`, none is a lesson. */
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
  /** A line for each thing that was passed over. */
  readonly problems: readonly string[];
}

/** One game's place in a store, and the sole right to write it. */
export interface Save {
  readonly id: string;
  /** Adds whole lines to the journal. They are not stored until a `flush` succeeds. */
  add(lines: string): void;
  /** The whole journal, stored or not. */
  text(): string;
  /** Stores the lines that are not yet stored. Flushes land in the order that they were asked for. */
  flush(game: Pick<Game, 'setup' | 'result'>): Soon<void>;
  erase(): void;
  /** Lets others claim the game. A later flush claims it again. */
  release(): void;
  /** True, once, if another process has left a note that the player had help with this game. */
  takeHelpNote?(): boolean;
}

/**
 * Where games and settings are kept. Whatever a page needs for its first frame is answered at once, so a
 * store that loads slowly reads its summaries and settings before it is handed over. Whole games and all
 * writing may take their time. Any failure is a `Refusal`, thrown or rejected with.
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
  /** A place for a new game. Its id is the `wanted` one if that is free. Nothing is stored until it is flushed. */
  create(now: Date, wanted?: string): Save;
  /** Opens a stored game to play on. The claim is refused while another save holds the game. */
  claim(id: string): Soon<{ readonly save: Save; readonly journal: Journal }>;
  /** Tells the process that has a game open to mark it as helped. Only a store that processes share needs this. */
  leaveHelpNote?(id: string): void;
  settings(): StoredSettings;
  changeSettings(change: Partial<Settings>): Soon<void>;
}

/** What a game needs in order to save itself. */
export interface Keeper {
  readonly store: Store;
  readonly clock: Clock;
}
