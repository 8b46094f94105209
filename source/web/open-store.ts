import type { Clock } from '../clock.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { blockPage, unblockPage } from './notice.ts';
import { BrowserStore } from './store/browser-store.ts';
import { Database } from './store/database.ts';
import { lockTabs } from './store/tab-lock.ts';
import { exportSaves } from './transfer.ts';

const ELSEWHERE = 'Monster Masher is open in another tab.';
const UNSAVED = 'This tab has turns that could not be saved. Export them first, or they will be lost.';

/** Opens the browser's saves, once no other tab has them. While another tab does, a notice blocks the page. */
export async function openStore(clock: Clock): Promise<BrowserStore> {
  const database = new Database('monster-masher');
  let opened: BrowserStore | undefined;
  await lockTabs({
    waiting(playHere): void {
      const store = opened;
      const play = { label: 'Play here', run: playHere };
      if (!store || SavedGame.behind(store).length === 0) blockPage(ELSEWHERE, play);
      else
        blockPage(
          `${ELSEWHERE} ${UNSAVED}`,
          { label: 'Export', run: () => exportSaves({ store, clock }) },
          play,
        );
    },
    lost: () => database.stopWriting(),
  });
  unblockPage();
  opened = await BrowserStore.open(database, clock);
  return opened;
}
