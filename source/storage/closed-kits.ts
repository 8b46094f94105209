import { type ClosedKits, kitsClosed } from '../records/feats/index.ts';
import type { Store } from './store.ts';

/** What character select must hold back. The rules take any kit, so that a flag or a code can name one. */
export function closedKitsIn(store: Store, allOpen = store.settings().settings.kits): ClosedKits {
  return allOpen ? new Map() : kitsClosed(store.feats());
}
