import { statSync } from 'node:fs';
import * as v from 'valibot';
import type { Result } from '../engine/mode.ts';
import type { DiceName, HeroId, ModeId } from '../game-setup.ts';
import { refuseFile } from '../text/files.ts';
import { idOf } from './folders.ts';
import { ENTRY, type Entry, HEADER, type Header, OWN_SIZE_LIMIT } from './format.ts';
import { readJournal } from './journal-reader.ts';
import { LINE_LIMIT, readEnds } from './lines.ts';
import { refuseUnsound } from './revisions.ts';

/** The fields of `history --json`. */
interface Published {
  readonly id: string;
  readonly mode: ModeId;
  readonly seed: string;
  readonly result: Result | 'unfinished';
  readonly dice: DiceName;
  readonly hero: HeroId | null;
  readonly difficulty: number | null;
  readonly daily: boolean;
  readonly coached: boolean;
  /** It was tried again from a turn of another game, and counts for no record. */
  readonly practice: boolean;
  readonly score: number;
  readonly turns: number;
  readonly place: string;
  readonly played: string;
  readonly file: string;
}

/** One game in the history. */
export interface Summary extends Published {
  readonly started: string;
  readonly revision: number;
  readonly monsters: number | null;
  /** A puzzle's length, unless it is a lesson. */
  readonly length?: number;
  readonly lesson?: number;
}

export function published({ started, revision, monsters, length, lesson, ...fields }: Summary): Published {
  return fields;
}

interface Ends {
  readonly header: Header;
  readonly last: Entry;
}

/** Undefined for a pipe or a device. */
export function sizeOf(file: string): number | undefined {
  try {
    const stats = statSync(file);
    return stats.isFIFO() || stats.isCharacterDevice() ? undefined : stats.size;
  } catch {
    // Reading it will name the cause.
    return 0;
  }
}

/** A game's first and last lines, which say all that a summary needs. Damage between them is missed. */
export function endsOf(file: string): Ends {
  const size = sizeOf(file);
  // Opening a pipe would wait for ever.
  if (size === undefined) throw refuseFile(file, 'found a pipe or a device, expected a file');
  const ends = readEnds(file);
  const header = v.safeParse(HEADER, ends.first);
  const last = v.safeParse(ENTRY, ends.last, { abortEarly: true });
  if (header.success && last.success) return { header: header.output, last: last.output };
  if (header.success && size > LINE_LIMIT)
    throw refuseUnsound(file, ends.first, '(its last turn is not valid)');
  // This stops at the first fault, and names it.
  return readJournal(file, OWN_SIZE_LIMIT);
}

export function summarise(file: string, look: 'quick' | 'thorough'): Summary {
  const id = idOf(file);
  if (id === undefined) throw refuseFile(file, 'needs a name of only letters, digits, - and _ to be listed');
  const { header, last } = look === 'quick' ? endsOf(file) : readJournal(file, OWN_SIZE_LIMIT);
  const { started, revision } = header;
  const { mode, seed, dice, difficulty = null, daily = false, monsters = null } = header.setup;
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
    practice: header.practice !== undefined,
    score,
    turns,
    place,
    played,
    file,
    started,
    revision,
    monsters,
    length: header.setup.turns,
    lesson: header.setup.lesson,
  };
}
