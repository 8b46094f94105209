import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { BrowserStore } from '../../source/web/store/browser-store.ts';
import { Database } from '../../source/web/store/database.ts';
import { clock } from './stores.ts';

/** The page's store, on an IndexedDB in memory. Opening a `name` again is as a reload. */
export async function browserStore(time = clock, name = randomUUID()) {
  const database = new Database(name);
  const store = await BrowserStore.open(database, time);
  async function idle() {
    // A write's answer may ask for another.
    for (let round = 0; round < 3; round++) await database.idle();
  }
  async function reload() {
    await idle();
    return browserStore(time, name);
  }
  return Object.assign(store, { idle, reload });
}
