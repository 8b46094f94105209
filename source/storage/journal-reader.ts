import * as v from 'valibot';
import { type Beat, knownAfter, type Turn } from '../engine/game.ts';
import type { Mode, ModeId } from '../engine/mode.ts';
import type { Recording } from '../engine/recording.ts';
import { adventureSchema } from '../modes/adventure/schema.ts';
import { campaignSchema } from '../modes/campaign/schema.ts';
import { MODES } from '../modes/index.ts';
import { masherSchema } from '../modes/masher/schema.ts';
import type { ModeSchema } from '../modes/schema.ts';
import { refuseFile } from '../text/files.ts';
import { quote } from '../text/outside.ts';
import { DEPTH_LIMIT, ENTRY, type Entry, HEADER, type Header, STAMP, VERSION } from './format.ts';
import { isCutShort, LINE_LIMIT, type Line, parseJson, splitLines, withLines } from './lines.ts';
import { refuseUnsound } from './revisions.ts';

const SCHEMAS: Record<ModeId, ModeSchema> = {
  campaign: campaignSchema,
  masher: masherSchema,
  adventure: adventureSchema,
};

export interface Journal extends Recording {
  readonly header: Header;
  readonly last: Entry;
  /** The whole lines, without a last one that was cut short. */
  readonly text: string;
}

/** What is wrong with one line. */
class Flaw extends Error {}

/** Runs before the parser does, so that deep nesting costs nothing. */
function isTooDeep(line: string): boolean {
  let depth = 0;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if ((character === '[' || character === '{') && ++depth > DEPTH_LIMIT) return true;
    if (character === ']' || character === '}') depth--;
    if (character === '"') index = endOfString(line, index);
  }
  return false;
}

function endOfString(line: string, opening: number): number {
  let index = opening + 1;
  while (index < line.length && line[index] !== '"') index += line[index] === '\\' ? 2 : 1;
  return index;
}

function parseLine(line: string): unknown {
  if (isTooDeep(line)) throw new Flaw(`nested more than ${DEPTH_LIMIT} deep`);
  return parseJson(line);
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, what: string): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new Flaw(path ? `bad ${quote(path)} in ${what}` : `${what} is not valid`);
}

function readHeader(value: unknown, file: string): Header {
  if (!v.is(STAMP, value)) throw refuseFile(file, 'is damaged, or is not a stored game (it has no header)');
  if (value.version > VERSION) {
    throw refuseFile(file, `is from a newer version (format ${value.version}; this one reads ${VERSION})`);
  }
  return checked(HEADER, value, 'the header');
}

function readTurn(mode: Mode, entry: Entry, earlier: readonly Turn[]): Turn {
  const schema = SCHEMAS[mode.id];
  const previous = earlier.at(-1);
  if (entry.turn !== earlier.length) throw new Flaw(`found turn ${entry.turn}, expected ${earlier.length}`);
  if (previous && !entry.choice) throw new Flaw('the turn has no choice');

  let known: object = previous ? knownAfter(previous) : {};
  const beats = entry.beats.map((beat, index): Beat => {
    if ((previous || index > 0) && mode.result(known)) throw new Flaw('the game was already over');
    const merged: Record<string, unknown> = { ...known, ...beat.known };
    // The schema's output is a copy. Keeping the original lets turns share what did not change.
    const fields = Object.keys(checked(schema.known, merged, 'the state'));
    known = Object.fromEntries(fields.map((name) => [name, merged[name]]));
    return { known, events: beat.events.map((event) => checked(schema.event, event, 'an event')) };
  });
  if (entry.standing.result !== mode.result(known)) throw new Flaw('the result does not fit the state');
  if (!mode.result(known) && mode.choices(known).length === 0) throw new Flaw('the turn leaves no choice');
  return {
    choice: entry.choice,
    beats,
    secret: checked(schema.secret, entry.secret, 'the secret'),
    draws: entry.draws,
  };
}

function readLines(lines: Iterable<Line>, file: string): Journal {
  const whole: string[] = [];
  const turns: Turn[] = [];
  let first: unknown;
  let header: Header | undefined;
  let last: Entry | undefined;
  let cut: Line | undefined;

  for (const line of lines) {
    try {
      if (cut) throw new Flaw('the turn is not valid');
      if (header && line.endless) throw new Flaw(`the line is longer than ${LINE_LIMIT >> 20} MB`);
      const value = parseLine(line.text);
      if (!header) {
        first = value;
        header = readHeader(value, file);
      } else if (value === undefined && isCutShort(line)) {
        cut = line;
        continue;
      } else {
        last = checked(ENTRY, value, 'the turn');
        turns.push(readTurn(MODES[header.setup.mode], last, turns));
      }
      whole.push(`${line.text}\n`);
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      throw refuseUnsound(file, first, `at line ${(cut ?? line).number} (${error.message})`);
    }
  }
  if (!header) throw refuseFile(file, 'is empty');
  if (!last) throw refuseUnsound(file, first, '(it holds no whole turn)');
  const { id, setup, revision } = header;
  return { id, setup, revision, turns, header, last, text: whole.join('') };
}

/** Reads a stored game without running its rules. A last line that was cut short is left out. */
export function parseJournal(text: string, file: string): Journal {
  return readLines(splitLines([text]), file);
}

export function readJournal(file: string, limit: number): Journal {
  return withLines(file, limit, (lines) => readLines(lines, file));
}
