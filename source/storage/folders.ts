import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { cause, errorCode, refuseFile } from '../text/files.ts';

/** Unfinished games stand apart, so that the title never has to look through the finished ones. */
export const SHELVES = ['unfinished', 'finished'] as const;
export type Shelf = (typeof SHELVES)[number];

/** Has no dots or slashes, so an id can never name a path. */
export const GAME_ID = /^[\w-]{1,64}$/;
export const GAME_EXTENSION = '.jsonl';

const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export function dataHome(): string {
  return resolve(process.env.MONSTER_MASHER_HOME || envPaths('monster-masher', { suffix: '' }).data);
}

export function gameFile(home: string, shelf: Shelf, id: string): string {
  return join(home, shelf, id + GAME_EXTENSION);
}

export function findGame(home: string, id: string): string | undefined {
  return GAME_ID.test(id) ? SHELVES.map((shelf) => gameFile(home, shelf, id)).find(existsSync) : undefined;
}

export function freshId(home: string): string {
  const day = new Date().toISOString().slice(2, 10).replaceAll('-', '');
  const id = `${day}-${Array.from({ length: 5 }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join('')}`;
  return findGame(home, id) ? freshId(home) : id;
}

/** The names in a folder, which need not exist yet. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
    throw refuseFile(folder, `cannot be read (${cause(error)})`);
  }
}

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
export function writeWhole(file: string, text: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
