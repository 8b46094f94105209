import type { Thinker } from '../coach/thinker.ts';
import type { MasherConfig, RequestedOptions } from '../config/setup.ts';
import type { Settings } from '../storage/settings.ts';
import type { Keeper } from '../storage/store.ts';

/** What the app is given by whatever opens it: a store and a clock, and these. */
export interface Host extends Keeper {
  readonly thinker: Thinker;
  /** What the player types to start the game. */
  readonly command: string;
  /** The options for games that are started from the title. */
  readonly requested: RequestedOptions;
  /** Flags, which outrank the stored settings for this run. */
  readonly overrides: Partial<Settings>;
  config(): MasherConfig;
}
