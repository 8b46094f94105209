import type { Thinker } from '../coach/thinker.ts';
import type { MasherConfig, RequestedOptions } from '../config/setup.ts';
import type { Settings } from '../storage/settings.ts';
import type { Keeper } from '../storage/store.ts';

/**
 * The services that only the web page offers. Each must be called from a key or a click, and resolves to a
 * notice to show.
 */
export interface WebPage {
  /** Shares `text` and a link to a game's `code`, on the phone's share sheet or else on the clipboard. */
  share(code: string, text: string): Promise<string>;
  /** Downloads all games and settings as one file. */
  exportSaves(): Promise<string>;
  /** Asks for an exported file, and merges it into the stored games and settings. */
  importSaves(): Promise<string>;
}

/** Everything that the app is given by the command or the web page that opens it. */
export interface Host extends Keeper {
  readonly thinker: Thinker;
  /** What the player types to start the game. */
  readonly command: string;
  /** The options for games that are started from the title. */
  readonly requested: RequestedOptions;
  /** Settings given as flags, which outrank the stored settings until the program ends. */
  readonly overrides: Partial<Settings>;
  /** The web page's services, present only in a browser. Their promises never reject. */
  readonly page?: WebPage;
  config(): MasherConfig;
}
