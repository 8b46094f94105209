// Answers questions about all the stored games, such as which feats they earned, without reading each again.
//
// A tag is a short fact about one game, such as the id of a feat. The index has a column for each topic.
// The row `tags` lists each topic's tags, and a game's cell is a number in hex with one bit for each tag in that list.
import { sep } from 'node:path';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { filesOn, type Shelf } from './folders.ts';
import { type IndexRows, readIndex, sizeKey, writeIndex } from './index-file.ts';

const COLUMNS = ['wins', 'feats', 'discoveries'] as const;
const TAGS_ROW = 'tags';
const HEX = /^[\da-f]+$/;

export interface Topic {
  readonly column: (typeof COLUMNS)[number];
  /** The shelves whose games can have tags of this topic. */
  readonly shelves: readonly Shelf[];
  /** Reads a game's tags from its file. A tag has no spaces. */
  tagsOf(file: string): readonly string[];
}

interface Search {
  /** True for a file to leave out. */
  readonly skip?: (file: string) => boolean;
  /** Reads every game again, in place of trusting the index. */
  readonly afresh?: boolean;
}

/** Encodes a game's `tags` as a cell, with a bit for each place in `known`. A new tag is first added to `known`. */
function cellOf(tags: readonly string[], known: string[]): string {
  let bits = 0n;
  for (const tag of tags) {
    if (!known.includes(tag)) known.push(tag);
    bits |= 1n << BigInt(known.indexOf(tag));
  }
  return bits.toString(16);
}

function setCell(rows: IndexRows, key: string, column: number, cell: string): void {
  const cells = rows.get(key) ?? [];
  cells[column] = cell;
  rows.set(key, cells);
}

/** Drops the rows for files on `shelves` that have gone or changed size. Returns true if there were any. */
function dropStaleRows(rows: IndexRows, shelves: readonly Shelf[], current: ReadonlySet<string>): boolean {
  const before = rows.size;
  for (const key of rows.keys())
    if (!current.has(key) && shelves.some((shelf) => key.startsWith(shelf + sep))) rows.delete(key);
  return rows.size < before;
}

/**
 * Every tag of a topic that a stored game has, each with the file of one such game. A file that cannot be
 * read has no tags, and the history names it.
 */
export function findTags(home: string, topic: Topic, { skip, afresh }: Search = {}): Map<string, string> {
  const rows: IndexRows = afresh ? new Map() : readIndex(home);
  const column = COLUMNS.indexOf(topic.column);
  const known: string[] = rows.get(TAGS_ROW)?.[column]?.match(/\S+/g) ?? [];
  const found = new Map<string, string>();
  const current = new Set<string>();
  let foundBits = 0n;
  let added = false;

  for (const file of topic.shelves.flatMap((shelf) => filesOn(home, shelf))) {
    if (skip?.(file)) continue;
    const key = sizeKey(home, file);
    current.add(key);
    let cell = rows.get(key)?.[column] ?? '';
    if (!HEX.test(cell)) {
      const tags = attempt(() => topic.tagsOf(file));
      if (tags instanceof Refusal) continue;
      cell = cellOf(tags, known);
      setCell(rows, key, column, cell);
      added = true;
    }
    const newBits = BigInt(`0x${cell}`) & ~foundBits;
    if (newBits === 0n) continue;
    foundBits |= newBits;
    for (const [place, tag] of known.entries()) if ((newBits >> BigInt(place)) & 1n) found.set(tag, file);
  }

  const dropped = dropStaleRows(rows, topic.shelves, current);
  if (added || dropped) {
    setCell(rows, TAGS_ROW, column, known.join(' '));
    writeIndex(home, rows);
  }
  return found;
}
