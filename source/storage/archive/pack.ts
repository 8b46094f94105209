import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import { countBreaks } from '../journal/lines.ts';
import type { StoredSettings } from '../settings.ts';
import type { InventoryGame } from '../store.ts';
import { FORMAT, type OnProgress, OWN_LINE_LIMIT, SIZE_LIMIT, VERSION } from './format.ts';
import { type Bytes, gzip } from './gzip.ts';

/** The bytes to allow for the label above each game. The longest label is shorter than this. */
const LABEL_BYTES = 100;
/** The bytes that an archive has for games and their labels, once its header is allowed for. */
const ROOM = SIZE_LIMIT - OWN_LINE_LIMIT;

export interface Packed<File> {
  readonly file: File;
  /** How many games the file holds. */
  readonly games: number;
  /** A line for each game that could not be read, and was left out. */
  readonly problems: readonly string[];
}

/** How many bytes these games would take in an archive, unpacked. No game is read to find out. */
export function unpackedSize(games: readonly InventoryGame[]): number {
  return games.reduce((sum, { size }) => sum + size + LABEL_BYTES, 0);
}

/** Whether these games are few enough for one archive, which `import` would otherwise refuse as too large. */
export function fitsOneArchive(games: readonly InventoryGame[]): boolean {
  return unpackedSize(games) <= ROOM;
}

/** Divides games into batches that each fit in an archive. With no games there is one empty batch. */
export function batchesOf(games: readonly InventoryGame[]): InventoryGame[][] {
  let batch: InventoryGame[] = [];
  let size = 0;
  const batches = [batch];
  for (const game of games) {
    const needed = unpackedSize([game]);
    if (batch.length > 0 && size + needed > ROOM) {
      batch = [];
      size = 0;
      batches.push(batch);
    }
    batch.push(game);
    size += needed;
  }
  return batches;
}

function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** Writes an archive's bytes as they come. If `pieces` throws, a writer must keep none of them. */
export type ArchiveWriter<File> = (pieces: AsyncIterable<Bytes>) => Promise<File>;

/** The writer for a web page, which can only offer a download once the whole file is made. */
export async function toBlob(pieces: AsyncIterable<Bytes>): Promise<Blob> {
  const parts: Bytes[] = [];
  for await (const piece of pieces) parts.push(piece);
  return new Blob(parts, { type: 'application/gzip' });
}

/** Checks, packs and writes games one at a time. Settings that could not be read are left out. */
export async function packArchive<File>(
  games: readonly InventoryGame[],
  stored: StoredSettings,
  write: ArchiveWriter<File>,
  onProgress?: OnProgress,
): Promise<Packed<File>> {
  const sound: InventoryGame[] = [];
  const problems: string[] = [];
  const miscounted = new Refusal('the header counts games that cannot be read');
  async function* texts(): AsyncGenerator<string> {
    const settings = stored.problem ? undefined : stored.chosen;
    yield jsonLine({ format: FORMAT, version: VERSION, games: games.length, settings });
    for (const [done, game] of games.entries()) {
      onProgress?.(done, games.length);
      const journal = await attemptSoon(() => game.read());
      if (journal instanceof Refusal) {
        problems.push(journal.message);
        continue;
      }
      sound.push(game);
      yield jsonLine({ id: game.summary.id, lines: countBreaks(journal.text) }) + journal.text;
    }
  }
  async function* pieces(): AsyncGenerator<Bytes> {
    yield* gzip(texts());
    if (problems.length > 0) throw miscounted;
  }
  try {
    return { file: await write(pieces()), games: games.length, problems };
  } catch (error) {
    if (error !== miscounted) throw error;
  }
  // The header counted games that then proved to be damaged, so the undamaged ones are packed again.
  const again = await packArchive(sound, stored, write, onProgress);
  return { ...again, problems: [...problems, ...again.problems] };
}
