import { mergeGames } from '../../source/storage/archive/merge.ts';
import { packArchive, toBlob } from '../../source/storage/archive/pack.ts';
import { type Archive, type ArchivedGame, unpackArchive } from '../../source/storage/archive/unpack.ts';
import type { Store } from '../../source/storage/store.ts';

/** A store's export, opened again. */
export async function archiveOf(store: Store): Promise<Archive> {
  const { file } = await packArchive(store.inventory().games, store.settings(), toBlob);
  return unpackArchive(new Uint8Array(await file.arrayBuffer()), 'saves.gz');
}

export async function gamesIn(store: Store): Promise<ArchivedGame[]> {
  const games = [];
  for await (const game of (await archiveOf(store)).games) games.push(game);
  return games;
}

/** Exports the games of one store, and imports them into another. */
export async function carry(from: Store, to: Store) {
  return mergeGames(to, await archiveOf(from));
}
