import { statSync } from 'node:fs';
import { sep } from 'node:path';
import { attempt, Refusal } from '../engine/refusal.ts';
import { GAME_EXTENSION, namesIn, SHELVES, type Shelf } from './folders.ts';
import { type Summary, summarise } from './summary.ts';

interface History {
  /** The latest first. */
  readonly games: readonly Summary[];
  /** A line for each file that could not be read. */
  readonly problems: readonly string[];
}

/** Checking a game whole is slow, so the history does that for only this many bytes of the latest. */
const WHOLE_BYTES = 1 << 20;
/** With more unfinished games than this, the title does not stop to find the latest. */
const TITLE_PATIENCE = 200;

function filesOn(home: string, shelf: Shelf, problems: string[]): string[] {
  const folder = home + sep + shelf;
  const names = attempt(() => namesIn(folder));
  if (names instanceof Refusal) {
    problems.push(names.message);
    return [];
  }
  return names.filter((name) => name.endsWith(GAME_EXTENSION)).map((name) => folder + sep + name);
}

function statOf(file: string): { readonly mtimeMs: number; readonly size: number } {
  try {
    return statSync(file);
  } catch {
    // Reading it will name the cause.
    return { mtimeMs: 0, size: 0 };
  }
}

function latestFirst(files: readonly string[]): string[] {
  return files
    .map((file) => ({ file, time: statOf(file).mtimeMs }))
    .sort((one, other) => other.time - one.time)
    .map(({ file }) => file);
}

/** Summarises files one by one, as they are asked for, and notes those that cannot be read. */
function* summaries(files: readonly string[], wholeBytes: number, problems: string[]): Generator<Summary> {
  let allowance = wholeBytes;
  for (const file of files) {
    const look = allowance > 0 ? 'thorough' : 'quick';
    if (look === 'thorough') allowance -= statOf(file).size;
    const summary = attempt(() => summarise(file, look));
    if (summary instanceof Refusal) problems.push(summary.message);
    else yield summary;
  }
}

function firstUnfinished(games: Iterable<Summary>): Summary | undefined {
  for (const game of games) if (game.result === 'unfinished') return game;
  return undefined;
}

export function readHistory(home: string): History {
  const problems: string[] = [];
  const files = latestFirst(SHELVES.flatMap((shelf) => filesOn(home, shelf, problems)));
  const games = [...summaries(files, WHOLE_BYTES, problems)];
  return { games: games.sort((one, other) => Date.parse(other.played) - Date.parse(one.played)), problems };
}

interface Unfinished {
  readonly game?: Summary;
  /** The files that were passed over on the way to it. */
  readonly problems: readonly string[];
}

/** The game that `continue` opens. A finished game's file that was cut short counts too. */
export function latestUnfinished(home: string): Unfinished {
  const problems: string[] = [];
  const on = (shelf: Shelf, wholeBytes: number): Summary | undefined =>
    firstUnfinished(summaries(latestFirst(filesOn(home, shelf, problems)), wholeBytes, problems));
  return { game: on('unfinished', WHOLE_BYTES) ?? on('finished', 0), problems };
}

/** What the title needs, at a cost that does not grow with the history. */
export function glance(home: string): Unfinished & { readonly isLatest: boolean } {
  const problems: string[] = [];
  const files = filesOn(home, 'unfinished', problems);
  const isLatest = files.length <= TITLE_PATIENCE;
  return {
    game: firstUnfinished(summaries(isLatest ? latestFirst(files) : files, 0, problems)),
    problems,
    isLatest,
  };
}
