import { Refusal } from '../../source/engine/refusal.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import type { Keeper, Save, Store } from '../../source/storage/store.ts';

export const clock = () => new Date();

const folders = new Map<string, Keeper>();

/** A data folder and the system's clock. One folder is always the same store, as it is in one process. */
export function inFolder(home: string): Keeper {
  if (!folders.has(home)) folders.set(home, { store: new FolderStore(home), clock });
  return folders.get(home);
}

/** A store that reads games and writes as a browser's must: later, in order, and perhaps not at all. */
export function slowStore(time = clock): Store & { full: boolean; idle(): Promise<void> } {
  const memory = new MemoryStore(time);
  let queue: Promise<unknown> = Promise.resolve();
  function later(action) {
    const done = queue.then(() => new Promise((resolve) => setImmediate(resolve))).then(action);
    queue = done.catch(() => {});
    return done;
  }
  function write(action) {
    return later(() => {
      if (store.full) throw new Refusal('the quota is used up');
      action();
    });
  }
  const slowed = (save: Save): Save => ({
    ...save,
    flush: (game) => write(() => save.flush(game)),
    erase: () => void later(save.erase),
    release: () => void later(save.release),
  });
  const store = {
    place: 'this browser',
    full: false,
    idle: () => later(() => {}),
    list: () => memory.list(),
    inventory: () => memory.inventory(),
    discovered: () => memory.discovered(),
    feats: (without) => memory.feats(without),
    settings: () => memory.settings(),
    read: (id) => later(() => memory.read(id)),
    create: (now, wanted) => slowed(memory.create(now, wanted)),
    claim: (id) =>
      later(() => memory.claim(id)).then(({ save, journal }) => ({ save: slowed(save), journal })),
    changeSettings: (change) => write(() => memory.changeSettings(change)),
  };
  return store;
}
