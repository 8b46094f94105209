// Syncing and restoring leave several files of one game: older copies, and copies that made other choices.
import { attempt } from '../../engine/refusal.ts';
import { compareProgress } from '../../records/copies.ts';
import type { Summary } from '../../records/summary.ts';
import { OWN_SIZE_LIMIT } from '../journal/format.ts';
import { isUnclosed, type NumberedLine } from '../journal/lines.ts';
import { withLines } from './reading.ts';
import { sizeOf } from './summaries.ts';

/** Sorts a game's files, furthest first. Between equal copies the shortest path leads, so `<id>` comes before `<id> (1)`. */
export function furthestFirst(copies: readonly Summary[]): Summary[] {
  return copies.toSorted(
    (one, other) =>
      compareProgress(one, other) || one.file.length - other.file.length || (one.file < other.file ? -1 : 1),
  );
}

/** Whether `game` begins with all of a file's lines, so that the file adds nothing. False for a file that cannot be read. */
export function isPartOf(file: string, game: Iterable<NumberedLine>): boolean {
  const ours = game[Symbol.iterator]();
  const compare = (lines: Iterable<NumberedLine>): boolean => {
    let cut = false;
    for (const { text } of lines) {
      if (cut) return false;
      cut = text.trimEnd() !== ours.next().value?.text.trimEnd();
      if (cut && !isUnclosed(text)) return false;
    }
    return true;
  };
  return sizeOf(file) !== undefined && attempt(() => withLines(file, OWN_SIZE_LIMIT, compare)) === true;
}
