import * as v from 'valibot';
import type { Recording } from '../engine/game.ts';
import { type Beat, knownAfter, type Turn } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { ModeId } from '../game-setup.ts';
import { adventureSchema } from '../modes/adventure/schema.ts';
import { campaignSchema } from '../modes/campaign/stored/schema.ts';
import { MODES } from '../modes/index.ts';
import { masherSchema } from '../modes/masher/schema.ts';
import { puzzleSchema } from '../modes/puzzle/schema.ts';
import type { ModeSchema, Upgrade } from '../modes/schema.ts';
import { refuseFile } from '../text/files.ts';
import { quote } from '../text/outside.ts';
import { DEPTH_LIMIT, ENTRY, type Entry, HEADER, type Header, STAMP, VERSION } from './format.ts';
import { isCutShort, LINE_LIMIT, type Line, parseJson, splitLines, withLines } from './lines.ts';
import { refuseUnsound } from './revisions.ts';

const SCHEMAS: Record<ModeId, ModeSchema> = {
  campaign: campaignSchema,
  masher: masherSchema,
  adventure: adventureSchema,
  puzzle: puzzleSchema,
};

export interface Journal extends Recording {
  readonly header: Header;
  readonly last: Entry;
  readonly practice: boolean;
  /** The whole lines, without a last one that was cut short. */
  readonly text: string;
}

/** What is wrong with one line. */
class Flaw extends Error {}

/** Runs before the parser does, so that deep nesting costs nothing. */
function isTooDeep(line: string): boolean {
  // With the escapes gone, a string ends at the next quote.
  const brackets = line.replace(/\\./g, '').replace(/"[^"]*"?|[^"[\]{}]+/g, '');
  let depth = 0;
  for (const bracket of brackets) {
    depth += bracket === '[' || bracket === '{' ? 1 : -1;
    if (depth > DEPTH_LIMIT) return true;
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

/** Lays a beat's changes over a state, and parses the whole. What did not change stays shared. */
function applyChanges(schema: ModeSchema, before: object, changes: Record<string, unknown>): object {
  const kept = new Map<string, unknown>(Object.entries(before));
  const parsed = Object.entries(checked(schema.known, { ...before, ...changes }, 'the state'));
  return Object.fromEntries(
    parsed.map(([name, value]) => [
      name,
      Object.hasOwn(changes, name) || !kept.has(name) ? value : kept.get(name),
    ]),
  );
}

/** Reads a game's turns in order. Those played under earlier rules are upgraded, a revision at a time. */
class TurnReader {
  readonly turns: Turn[] = [];
  private readonly mode: Mode;
  private readonly schema: ModeSchema;
  private revision: number;
  /** The latest state, in the shape of `revision`. */
  private stored: object = {};

  constructor({ setup, revision }: Header) {
    this.mode = MODES[setup.mode];
    this.schema = SCHEMAS[setup.mode];
    this.revision = revision;
  }

  read(entry: Entry): void {
    const { mode, turns } = this;
    const previous = turns.at(-1);
    if (entry.turn !== turns.length) throw new Flaw(`found turn ${entry.turn}, expected ${turns.length}`);
    if (previous && !entry.choice) throw new Flaw('the turn has no choice');
    this.moveOnTo(entry.revision ?? this.revision);

    const schema = this.schema.earlier?.[this.revision] ?? this.schema;
    const steps = this.stepsTo(mode.revision);
    let known = previous && knownAfter(previous);
    const beats = entry.beats.map((beat): Beat => {
      if (known && mode.result(known)) throw new Flaw('the game was already over');
      this.stored = applyChanges(schema, this.stored, beat.known);
      known = this.upgraded(steps);
      if (steps.length > 0) checked(this.schema.known, known, 'the state');
      const events = beat.events.map((event) =>
        steps.reduce((old, step) => step.upgradeEvent(old), checked(schema.event, event, 'an event')),
      );
      return { known, events };
    });
    const turn = {
      choice: entry.choice,
      beats,
      secret: checked(schema.secret, entry.secret, 'the secret'),
      draws: entry.draws,
    };
    const result = mode.result(knownAfter(turn));
    if (entry.standing.result !== result) throw new Flaw('the result does not fit the state');
    if (!result && mode.choices(knownAfter(turn)).length === 0) throw new Flaw('the turn leaves no choice');
    turns.push(turn);
  }

  /** A game that was played on under later rules stores its changes against the upgraded state. */
  private moveOnTo(revision: number): void {
    if (revision === this.revision) return;
    if (revision < this.revision || this.turns.length === 0)
      throw new Flaw('the turn is under the wrong rules');
    this.stored = this.upgraded(this.stepsTo(revision));
    this.revision = revision;
  }

  private stepsTo(revision: number): Upgrade[] {
    return Object.entries(this.schema.earlier ?? {}).flatMap(([from, step]) =>
      Number(from) >= this.revision && Number(from) < revision ? [step] : [],
    );
  }

  private upgraded(steps: readonly Upgrade[]): object {
    return steps.reduce((old, step) => step.upgradeKnown(old), this.stored);
  }
}

function readLines(lines: Iterable<Line>, file: string): Journal {
  const whole: string[] = [];
  let reader: TurnReader | undefined;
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
        reader ??= new TurnReader(header);
        reader.read(last);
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
  const practice = header.practice !== undefined;
  return { id, setup, revision, turns: reader.turns, header, last, practice, text: whole.join('') };
}

/** Reads a stored game without running its rules. A last line that was cut short is left out. */
export function parseJournal(text: string, file: string): Journal {
  return readLines(splitLines([text]), file);
}

export function readJournal(file: string, limit: number): Journal {
  return withLines(file, limit, (lines) => readLines(lines, file));
}
