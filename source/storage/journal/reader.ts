import * as v from 'valibot';
import type { Recording } from '../../engine/game.ts';
import { type Beat, knownAfter, type Turn } from '../../engine/game.ts';
import type { GameEvent, Mode } from '../../engine/mode.ts';
import { waitsForChoice } from '../../engine/mode.ts';
import { MODES } from '../../modes/index.ts';
import { type PastReader, pastReaders } from '../../modes/revisions/index.ts';
import type { ModeSchema } from '../../modes/schema.ts';
import { SCHEMAS } from '../../modes/schemas.ts';
import { quote, refuseFile } from '../../text/outside.ts';
import {
  DEPTH_LIMIT,
  ENTRY,
  HEADER,
  type Header,
  type JournalEntry,
  STAMP,
  VERSION,
  WIDTH_LIMIT,
} from './format.ts';
import { isCutShort, LINE_LIMIT, type NumberedLine, parseJson, splitLines } from './lines.ts';
import { refuseUnsound } from './newer.ts';
import { isPractice } from './summary.ts';

export interface Journal extends Recording {
  /** The name that messages give the journal, usually its path. */
  readonly file: string;
  readonly header: Header;
  readonly last: JournalEntry;
  readonly practice: boolean;
  /** The journal's text, without a last line that was cut short. */
  readonly text: string;
}

/** What is wrong with one line. */
class Flaw extends Error {}

/** Where the JSON string that opens at `start` has its closing quote, or the end of the line if it has none. */
function endOfString(line: string, start: number): number {
  let index = start + 1;
  while (index < line.length && line[index] !== '"') index += line[index] === '\\' ? 2 : 1;
  return index;
}

/** Whether a line nests too deeply. The check comes before parsing, so that such a line costs little. */
function isTooDeep(line: string): boolean {
  let depth = 0;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '"') index = endOfString(line, index);
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > DEPTH_LIMIT) return true;
  }
  return false;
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

/**
 * Whether a value has too many fields or items. An older revision's state is upgraded before it is validated, so
 * its size must be limited first.
 */
function isTooWide(value: unknown): boolean {
  if (!(value instanceof Object)) return false;
  const inner = Object.values(value);
  return inner.length > WIDTH_LIMIT || inner.some(isTooWide);
}

/**
 * Runs an older revision's upgrade or wording code. That code gets unvalidated data, so a `TypeError` from it
 * means a damaged line.
 */
function guarded<Value>(what: string, read: () => Value | undefined): Value {
  try {
    const value = read();
    if (value !== undefined) return value;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new Flaw(`${what} is not valid`);
}

type Fields = Readonly<Record<string, unknown>>;

/** Reads a game's turns in order. Turns played under earlier rules are upgraded, a revision at a time. */
class TurnReader {
  readonly turns: Turn[] = [];
  private readonly mode: Mode;
  private readonly schema: ModeSchema;
  private readonly past: readonly PastReader[];
  private revision: number;
  /** The latest state, in the shape that `revision` stores. */
  private stored: Fields = {};
  /** The same state, upgraded to today's shape. */
  private known: Fields | undefined;

  constructor({ setup, revision }: Header) {
    this.mode = MODES[setup.mode];
    this.schema = SCHEMAS[setup.mode];
    this.past = pastReaders(setup.mode);
    this.revision = revision;
  }

  read(entry: JournalEntry): void {
    const { mode, turns } = this;
    const previous = turns.at(-1);
    if (entry.turn !== turns.length) throw new Flaw(`found turn ${entry.turn}, expected ${turns.length}`);
    if (previous && !entry.choice) throw new Flaw('the turn has no choice');
    this.moveOnTo(entry.revision ?? this.revision);

    const past = this.past[this.revision - 1];
    const eventOf = (event: unknown): GameEvent =>
      past ? guarded('an event', () => past.retell(event)) : checked(this.schema.event, event, 'an event');
    const beats = entry.beats.map((beat): Beat => {
      if (this.known && mode.result(this.known)) throw new Flaw('the game was already over');
      if (past && (isTooWide(beat) || Object.keys(this.stored).length > WIDTH_LIMIT))
        throw new Flaw('the state is not valid');
      return { known: this.applyChanges(beat.known), events: beat.events.map(eventOf) };
    });
    const turn = {
      choice: entry.choice,
      beats,
      secret: checked(this.schema.secret, entry.secret, 'the secret'),
      draws: entry.draws,
      ...(past && { past: true }),
    };
    const result = mode.result(knownAfter(turn));
    if (entry.standing.result !== result) throw new Flaw('the result does not fit the state');
    if (!result && !waitsForChoice(mode, knownAfter(turn))) throw new Flaw('the turn leaves no choice');
    turns.push(turn);
  }

  /** The history trusts a game's last line, so an amendment must agree with the turn that it follows. */
  checkAmendment({ turn, standing }: JournalEntry): void {
    if (!this.known || turn !== this.turns.length - 1)
      throw new Flaw('the amendment does not follow its turn');
    if (standing.result !== this.mode.result(this.known)) throw new Flaw('the result does not fit the state');
  }

  /**
   * Upgrades the state at the turn where a game was continued under later rules, since later lines hold changes to
   * the upgraded state.
   */
  private moveOnTo(revision: number): void {
    if (revision === this.revision) return;
    if (revision < this.revision || this.turns.length === 0)
      throw new Flaw('the turn is under the wrong rules');
    this.stored = this.upgraded(this.stored, revision);
    this.revision = revision;
  }

  /**
   * Applies a beat's changes to the state, and validates the result. Unchanged fields keep their objects, which
   * saves memory.
   */
  private applyChanges(changes: Fields): Fields {
    const stored = { ...this.stored, ...changes };
    const upgraded = this.upgraded(stored, this.mode.revision);
    const known: Record<string, unknown> = { ...checked(this.schema.known, upgraded, 'the state') };
    for (const [name, value] of Object.entries(upgraded)) {
      if (this.known && value === this.known[name]) known[name] = value;
      // A field that needed no upgrade is stored in its validated form, which the schema recognises and skips at the
      // next beat.
      if (value === stored[name] && name in known) stored[name] = known[name];
    }
    this.stored = upgraded === stored ? known : stored;
    this.known = known;
    return known;
  }

  private upgraded(stored: Fields, revision: number): Fields {
    const steps = this.past.slice(this.revision - 1, revision - 1);
    return guarded(
      'the state',
      () => steps.reduce((old: object, step) => step.upgrade(old), stored) as Fields,
    );
  }
}

export function readLines(lines: Iterable<NumberedLine>, file: string): Journal {
  const whole: string[] = [];
  let reader: TurnReader | undefined;
  let first: unknown;
  let header: Header | undefined;
  let last: JournalEntry | undefined;
  let cut: NumberedLine | undefined;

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
        reader ??= new TurnReader(header);
        if (last.amends) reader.checkAmendment(last);
        else reader.read(last);
      }
      whole.push(`${line.text}\n`);
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      throw refuseUnsound(file, first, `at line ${(cut ?? line).number} (${error.message})`, last?.revision);
    }
  }
  if (!header) throw refuseFile(file, 'is empty');
  if (!last || !reader) throw refuseUnsound(file, first, '(it holds no whole turn)');
  const { id, setup, revision } = header;
  const practice = isPractice({ header, last });
  return { id, setup, revision, turns: reader.turns, file, header, last, practice, text: whole.join('') };
}

/** Reads a stored game without running its rules. A last line that was cut short is left out. */
export function parseJournal(text: string, file: string): Journal {
  return readLines(splitLines([text]), file);
}
