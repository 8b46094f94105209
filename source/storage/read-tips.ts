import { attemptSoon } from '../engine/soon.ts';
import type { View } from '../engine/view.ts';
import type { Store } from './store.ts';

/** The tips that a player has read, in this game or in any other, so that no tip is shown twice. */
export class ReadTips {
  private readonly store: Store;
  private readonly ids: Set<string>;

  constructor(store: Store) {
    this.store = store;
    this.ids = new Set(store.settings().chosen.readTips);
  }

  /** Whether the view's tip has been read before. */
  covers({ tipId }: View): boolean {
    return tipId !== undefined && this.ids.has(tipId);
  }

  /** Counts the view's tip as read. If the store refuses, the tip only shows again in a later game. */
  add({ tipId }: View): void {
    if (tipId === undefined || this.ids.has(tipId)) return;
    const { store, ids } = this;
    // Another window may have shown tips of its own since this game began.
    for (const id of [...(store.settings().chosen.readTips ?? []), tipId]) ids.add(id);
    void attemptSoon(() => store.changeSettings({ readTips: [...ids] }));
  }
}
