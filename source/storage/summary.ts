import { readSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import type { DiceName, HeroId, ModeId, Result } from '../engine/mode.ts';
import { refuseFile, withFile } from '../text/files.ts';
import { GAME_EXTENSION, GAME_ID } from './folders.ts';
import { ENTRY, type Entry, HEADER, type Header, OWN_SIZE_LIMIT } from './format.ts';
import { readJournal } from './journal-reader.ts';

/** One game in the history. These are the fields of `history --json`. */
export interface Summary {
  readonly id: string;
  readonly mode: ModeId;
  readonly seed: string;
  readonly result: Result | 'unfinished';
  readonly dice: DiceName;
  readonly hero: HeroId | null;
  readonly difficulty: number | null;
  readonly daily: boolean;
  readonly coached: boolean;
  readonly score: number;
  readonly turns: number;
  readonly place: string;
  readonly played: string;
  readonly file: string;
}

interface Ends {
  readonly header: Header;
  readonly last: Entry;
}

const window = Buffer.allocUnsafe(8192);

/** A game's first and last lines say all that a summary needs, if they are short and sound. */
function readEnds(file: string): Ends | undefined {
  return withFile(file, (handle, size) => {
    const textAt = (position: number): string =>
      window.toString('utf8', 0, readSync(handle, window, 0, window.length, position));
    const head = textAt(0);
    const tail = (size > window.length ? textAt(size - window.length) : head).trimEnd();
    try {
      return {
        header: v.parse(HEADER, JSON.parse(head.slice(0, head.indexOf('\n')))),
        last: v.parse(ENTRY, JSON.parse(tail.slice(tail.lastIndexOf('\n') + 1))),
      };
    } catch {
      return undefined;
    }
  });
}

/** A `quick` look can miss damage in the middle of a file, which is then named when it is opened. */
export function summarise(file: string, look: 'quick' | 'thorough'): Summary {
  const id = basename(file, GAME_EXTENSION);
  if (!GAME_ID.test(id)) throw refuseFile(file, 'needs a name of only letters, digits, - and _ to be listed');
  const { header, last } = (look === 'quick' && readEnds(file)) || readJournal(file, OWN_SIZE_LIMIT);
  const { mode, seed, dice, difficulty = null, daily = false } = header.setup;
  const { result = 'unfinished', hero = null, score, place } = last.standing;
  const { coached = false, turn: turns, at: played } = last;
  return {
    id,
    mode,
    seed,
    result,
    dice,
    hero,
    difficulty,
    daily,
    coached,
    score,
    turns,
    place,
    played,
    file,
  };
}
