import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Result } from '../../engine/mode.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import type { Setup } from '../../game-setup.ts';
import { isDayPuzzle } from '../../records/puzzles.ts';
import { cause, errorCode } from '../../text/files.ts';
import { refuseFile } from '../../text/outside.ts';
import { GAME_ID } from '../journal/ids.ts';

/**
 * A shelf is a folder of games within the data folder. Unfinished games have their own, so that the title
 * never has to look through the finished ones.
 */
export const SHELVES = ['unfinished', 'finished'] as const;
/** Puzzles are many and small, so they have shelves of their own, whether finished or not. */
const PUZZLE_SHELVES = ['puzzles', 'daily-puzzles', 'lessons'] as const;
export const ALL_SHELVES = [...SHELVES, ...PUZZLE_SHELVES] as const;
export type Shelf = (typeof ALL_SHELVES)[number];

export function shelfOf(setup: Setup, result: Result | undefined): Shelf {
  if (setup.mode !== 'puzzle') return result ? 'finished' : 'unfinished';
  if (setup.lesson !== undefined) return 'lessons';
  return isDayPuzzle(setup) ? 'daily-puzzles' : 'puzzles';
}

const GAME_EXTENSION = '.jsonl';

/**
 * Finds the game's id in the name of a copied file. It matches an id of `newId`'s form anywhere, or any id before
 * a suffix such as `.2` or ` (conflicted copy)`.
 */
const ID_OF_A_COPY = /\d{6}-[a-z\d]{5}\b|^[\w-]{1,64}(?=\.| \()/;

export function gameFile(home: string, shelf: Shelf, id: string): string {
  return join(home, shelf, id + GAME_EXTENSION);
}

/** The id of the game in a file, taken from its name. A file manager or a sync tool may have added to the name. */
export function idOf(file: string): string | undefined {
  const name = file.slice(file.lastIndexOf(sep) + 1, -GAME_EXTENSION.length);
  return GAME_ID.test(name) ? name : ID_OF_A_COPY.exec(name)?.[0];
}

export function findGame(home: string, id: string): string | undefined {
  return GAME_ID.test(id)
    ? ALL_SHELVES.map((shelf) => gameFile(home, shelf, id)).find(existsSync)
    : undefined;
}

/** The names in a folder, or none if the folder does not exist yet. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
    throw refuseFile(folder, `cannot be read (${cause(error)})`);
  }
}

/** The games' files on a shelf. Hidden ones, such as the `._` files that macOS adds to a copy, are not games. */
export function filesOn(home: string, shelf: Shelf, problems: string[] = []): string[] {
  const folder = home + sep + shelf;
  const names = attempt(() => namesIn(folder));
  if (names instanceof Refusal) {
    problems.push(names.message);
    return [];
  }
  return names
    .filter((name) => name.endsWith(GAME_EXTENSION) && !name.startsWith('.'))
    .map((name) => folder + sep + name);
}

export function allFiles(home: string, problems: string[] = []): string[] {
  return ALL_SHELVES.flatMap((shelf) => filesOn(home, shelf, problems));
}
