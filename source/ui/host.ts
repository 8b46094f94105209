import type { Thinker } from '../coach/thinker.ts';
import type { MasherConfig } from '../config/masher-config.ts';
import type { RequestedOptions } from '../config/setup.ts';
import type { Settings } from '../storage/settings.ts';
import type { Abilities } from '../terminal/abilities.ts';

/** What the app is given by the command that opens it. */
export interface Host {
  /** The data folder. */
  readonly home: string;
  readonly abilities: Abilities;
  /** The options for games that are started from the title. */
  readonly requested: RequestedOptions;
  /** Flags, which outrank the stored settings for this run. */
  readonly overrides: Partial<Settings>;
  readonly thinker: Thinker;
  config(): MasherConfig;
}
