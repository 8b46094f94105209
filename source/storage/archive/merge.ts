// The rule for copies, between a file and a store: the copy that has gone further wins, and one with
// turns of its own is never overwritten.
import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import { counted } from '../../text/figures.ts';
import type { Save, Store } from '../store.ts';
import type { Archive, ArchivedGame } from './format.ts';

/** A game that has turns which the store lacks. */
interface Gain {
  readonly game: ArchivedGame;
  /** The stored game that it goes on from, if any. */
  readonly continues?: string;
  /** A stored copy went another way. */
  readonly forked?: boolean;
}

export interface Merged {
  readonly added: number;
  readonly continued: number;
  /** Of those added. */
  readonly forked: number;
  readonly known: number;
  /** Why the settings were not taken, if they were not. */
  readonly problem?: string;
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

/** Copies are known by their lines and not by their ids, which a fork does not keep. It changes nothing. */
export async function gainsFrom(store: Store, { games }: Archive): Promise<Gain[]> {
  const idsByStart = new Map<string, string[]>();
  for (const { id, started } of store.list('history').games)
    idsByStart.set(started, [...(idsByStart.get(started) ?? []), id]);

  const gains: Gain[] = [];
  const continued = new Set<string>();
  for (const game of games) {
    const theirs = linesOf(game.text);
    const copies: { readonly id: string; readonly ours: readonly string[] }[] = [];
    for (const id of idsByStart.get(game.started) ?? []) {
      const journal = await attemptSoon(() => store.read(id));
      const ours = journal instanceof Refusal ? [] : linesOf(journal.text);
      if (ours[0] === theirs[0]) copies.push({ id, ours });
    }
    if (copies.some(({ ours }) => isStartOf(theirs, ours))) continue;
    const behind = copies.filter(({ id, ours }) => !continued.has(id) && isStartOf(ours, theirs));
    const continues = (behind.find(({ id }) => id === game.id) ?? behind[0])?.id;
    if (continues) continued.add(continues);
    gains.push({ game, continues, forked: !continues && copies.length > 0 });
  }
  return gains;
}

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

/** Takes in a file's games and its settings. If a game that it would add turns to is open, nothing changes. */
export async function merge(store: Store, archive: Archive): Promise<Merged> {
  const gains = await gainsFrom(store, archive);
  const listed = new Set(store.list('history').games.map(({ id }) => id));
  const claimed = new Map<ArchivedGame, Save>();
  try {
    for (const { game, continues } of gains)
      if (continues) claimed.set(game, await claimBehind(store, continues, game));
    for (const [game, save] of claimed) await save.flush(game);
  } finally {
    for (const save of claimed.values()) save.release();
  }
  for (const { game } of gains.filter(({ continues }) => !continues)) {
    const save = store.create(new Date(game.started), listed.has(game.id) ? undefined : game.id);
    save.add(game.text);
    try {
      await save.flush(game);
    } catch (error) {
      // A store that holds on to what it could not write would later call it imported.
      save.erase();
      throw error;
    } finally {
      save.release();
    }
  }
  const { settings } = archive;
  const outcome = settings && (await attemptSoon(() => store.changeSettings(settings)));
  return {
    added: gains.length - claimed.size,
    continued: claimed.size,
    forked: gains.filter(({ forked }) => forked).length,
    known: archive.games.length - gains.length,
    problem: outcome instanceof Refusal ? outcome.message : undefined,
  };
}

export function mergedText({ added, continued, forked, known }: Merged): string {
  const parts = [
    added > forked && `${added - forked} new`,
    continued > 0 && `${continued} played further`,
    forked > 0 && `${forked} kept beside a copy that went another way`,
    known > 0 && `${known} already here`,
  ].filter(Boolean);
  return `Imported ${counted(added + continued, 'game')}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`;
}
