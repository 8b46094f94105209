import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import type { Store } from '../store.ts';
import { type Archive, type ArchivedGame, archived } from './format.ts';

export interface Gathered extends Archive {
  /** A line for each thing that was left out. */
  readonly problems: readonly string[];
}

/** All of a store that can be read, the oldest game first. */
export async function gather(store: Store): Promise<Gathered> {
  const listing = store.list('history');
  const problems = [...listing.problems];
  const games: ArchivedGame[] = [];
  for (const { id } of listing.games.toReversed()) {
    const journal = await attemptSoon(() => store.read(id));
    if (journal instanceof Refusal) problems.push(journal.message);
    else games.push(archived(id, journal));
  }
  const { settings, problem } = store.settings();
  return problem ? { games, problems: [...problems, problem] } : { games, settings, problems };
}
