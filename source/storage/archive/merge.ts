// Merges an archive's games into a store. A stored game gains the turns that it lacks. A copy that made
// different choices is added beside it, so no turn is ever overwritten.
import { groupBy } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import type { InventoryGame, Save, Store } from '../store.ts';
import type { OnProgress } from './format.ts';
import type { Archive, ArchivedGame } from './unpack.ts';

/** How an archived game compares with the games that are already stored. */
export type Comparison =
  /** The store already has every turn of the game. */
  | { readonly kind: 'known' }
  /** The store has no copy of the game. */
  | { readonly kind: 'new' }
  /** The archived game has all the turns of the stored game with this id, and more. */
  | { readonly kind: 'continues'; readonly id: string }
  /** The store has only copies that made different choices. */
  | { readonly kind: 'forked' };

/** How many of an archive's games were of each kind. */
export type Merged = Record<Comparison['kind'], number>;

interface StoredCopy {
  readonly id: string;
  readonly lines: readonly string[];
  readonly hidden?: boolean;
}

function linesOf(text: string): string[] {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());
}

function isStartOf(part: readonly string[], whole: readonly string[]): boolean {
  return part.every((line, place) => line === whole[place]);
}

/** Reads the `candidates`, and keeps those that are undamaged and begin with this header line. */
async function copiesAmong(candidates: readonly InventoryGame[], header?: string): Promise<StoredCopy[]> {
  const copies: StoredCopy[] = [];
  for (const { summary, read, hidden } of candidates) {
    const journal = await attemptSoon(read);
    const lines = journal instanceof Refusal ? [] : linesOf(journal.text);
    if (lines[0] === header) copies.push({ id: summary.id, lines, hidden });
  }
  return copies;
}

/**
 * Compares each archived game with the `stored` ones, and changes nothing. Copies are matched by their
 * lines and not by their ids, since a copy that is added beside another gets a new id.
 */
export async function* compareGames(
  stored: readonly InventoryGame[],
  { games }: Archive,
): AsyncGenerator<[ArchivedGame, Comparison]> {
  const byStart = groupBy(stored, ({ summary }) => summary.started);
  // A stored game can be continued by only one of the archive's copies.
  const continued = new Set<string>();
  async function compare(game: ArchivedGame): Promise<Comparison> {
    const theirs = linesOf(game.text);
    const copies = await copiesAmong(byStart.get(game.started) ?? [], theirs[0]);
    if (copies.length === 0) return { kind: 'new' };
    if (copies.some(({ lines }) => isStartOf(theirs, lines))) return { kind: 'known' };
    // A hidden copy cannot be opened by its id, and so cannot be continued.
    const behind = copies.filter(
      ({ id, lines, hidden }) => !hidden && !continued.has(id) && isStartOf(lines, theirs),
    );
    const copy = behind.find(({ id }) => id === game.id) ?? behind[0];
    if (!copy) return { kind: 'forked' };
    continued.add(copy.id);
    return { kind: 'continues', id: copy.id };
  }
  for await (const game of games) yield [game, await compare(game)];
}

/** Claims a stored game, and adds the turns that it lacks to its save. Nothing is written yet. */
async function claimBehind(store: Store, id: string, { text }: ArchivedGame): Promise<Save> {
  const { save, journal } = await store.claim(id);
  const [ours, theirs] = [linesOf(journal.text), linesOf(text)];
  if (!isStartOf(ours, theirs)) {
    save.release();
    throw new Refusal(`game ${id} has just been played on: import again`);
  }
  for (const line of theirs.slice(ours.length)) save.add(`${line}\n`);
  return save;
}

/** Adds the missing turns to stored games. All are claimed before any is written, so nothing changes if one is open. */
async function continueGames(store: Store, byStoredId: ReadonlyMap<string, ArchivedGame>): Promise<void> {
  const claimed = new Map<ArchivedGame, Save>();
  try {
    for (const [id, game] of byStoredId) claimed.set(game, await claimBehind(store, id, game));
    for (const [game, save] of claimed) await save.flush(game);
  } finally {
    for (const save of claimed.values()) save.release();
  }
}

async function addGame(store: Store, game: ArchivedGame, wantedId?: string): Promise<void> {
  const save = store.create(new Date(game.started), wantedId);
  save.add(game.text);
  try {
    await save.flush(game);
  } catch (error) {
    // The browser's store keeps an unwritten game in memory, and the next import would skip it as already stored.
    save.erase();
    throw error;
  } finally {
    save.release();
  }
}

/** Imports an archive's games, once all of them have been checked. `onProgress` counts the games being added. */
export async function mergeGames(store: Store, archive: Archive, onProgress?: OnProgress): Promise<Merged> {
  const stored = store.inventory().games;
  const merged: Merged = { known: 0, new: 0, continues: 0, forked: 0 };
  const toContinue = new Map<string, ArchivedGame>();
  const toAdd: ArchivedGame[] = [];
  for await (const [game, comparison] of compareGames(stored, archive)) {
    merged[comparison.kind]++;
    if (comparison.kind === 'continues') toContinue.set(comparison.id, game);
    else if (comparison.kind !== 'known') toAdd.push(game);
  }
  await continueGames(store, toContinue);
  const takenIds = new Set(stored.map(({ summary }) => summary.id));
  for (const [done, game] of toAdd.entries()) {
    onProgress?.(done, toAdd.length);
    await addGame(store, game, takenIds.has(game.id) ? undefined : game.id);
  }
  return merged;
}
