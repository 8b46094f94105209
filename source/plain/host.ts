import type { MasherConfig, RequestedOptions } from '../config/setup.ts';
import type { Soon } from '../engine/soon.ts';
import type { Setup } from '../game-setup.ts';
import type { Ghost } from '../records/ghost.ts';
import type { Journal } from '../storage/journal/reader.ts';
import type { SettingName } from '../storage/settings.ts';
import type { Keeper } from '../storage/store.ts';
import type { Dialogue } from './dialogue.ts';
import type { Table } from './play.ts';

/** Everything that plain mode is given by the command or the web page that opens it. */
export interface PlainHost<Played extends Table = Table> extends Keeper {
  readonly dialogue: Dialogue;
  /** True when a person types the answers, and false when a script pipes them in. */
  readonly typing: boolean;
  /** The options for games that are started from the title. */
  readonly requested: RequestedOptions;
  /** The settings that the player can change here. */
  readonly settingNames: readonly SettingName[];
  config(): MasherConfig;
  /** Begins a game, which is a race if there is a `ghost`. */
  start(setup: Setup, ghost?: Ghost): Soon<Played>;
  resume(id: string): Soon<Played>;
  /** Plays a game until it ends or the player quits. */
  play(table: Played): Promise<void>;
  /** Opens the game that a text names, such as a code or a stored game's id. */
  openRival(text: string): Soon<Journal>;
  showHistory(): void;
  showFeats(): void;
  /** What a friend is sent so that they can race the game with this code. */
  invitation(code: string): string;
  warn(problems: readonly string[]): void;
}
