import { type ClosedKits, kitsClosed } from '../records/feats/index.ts';
import type { Store } from './store.ts';

/**
 * The kits that character select shows as locked. The rules themselves accept any kit, so a flag or a code can
 * name a locked one.
 */
export function closedKitsIn(store: Store, allOpen = store.settings().settings.kits): ClosedKits {
  return allOpen ? new Map() : kitsClosed(store.feats());
}
