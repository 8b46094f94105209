import type { Thinker } from '../coach/thinker.ts';
import type { MasherConfig, RequestedOptions } from '../config/setup.ts';
import type { Settings } from '../storage/settings.ts';
import type { Keeper } from '../storage/store.ts';

/** What a web page can do for the app. Each is called from a key or a click, and gives a few words to show. */
export interface WebPage {
  /** Offers a link to a game's `code`, under `text`: on the phone's share sheet, or else on the clipboard. */
  share(code: string, text: string): Promise<string>;
  /** Downloads all games and settings as one file. */
  exportSaves(): Promise<string>;
  /** Asks for such a file, and merges it in. */
  importSaves(): Promise<string>;
}

/** What the app is given by whatever opens it: a store and a clock, and these. */
export interface Host extends Keeper {
  readonly thinker: Thinker;
  /** What the player types to start the game. */
  readonly command: string;
  /** The options for games that are started from the title. */
  readonly requested: RequestedOptions;
  /** Flags, which outrank the stored settings for this run. */
  readonly overrides: Partial<Settings>;
  /** Only in a browser, where there is no shell, no folder and nothing to quit to. Its promises never reject. */
  readonly page?: WebPage;
  config(): MasherConfig;
}
