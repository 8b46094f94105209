import { isatty } from 'node:tty';
import type { Clock } from '../clock.ts';
import { dataHome } from '../storage/folder/data-home.ts';
import { FolderStore } from '../storage/folder/folder-store.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { warn } from './output.ts';

export const clock: Clock = () => new Date();

/** Whether a person is typing the answers. Only their games are saved: the turns of a piped game are never stored. */
export const typing = isatty(0);

interface Machine {
  readonly store: FolderStore;
  readonly clock: Clock;
}

let opened: Machine | undefined;

/** The player's data folder and the system's clock. The folder is opened on the first call. */
export function machine(): Machine {
  if (opened) return opened;
  const { home, warning } = dataHome();
  if (warning) warn([warning]);
  const store = new FolderStore(home);
  process.on('exit', () => SavedGame.closeAll(store));
  opened = { store, clock };
  return opened;
}
