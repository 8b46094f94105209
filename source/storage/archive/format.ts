// All games and the settings as one file: a header, and then each game's journal under a label.
import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { refuseFile } from '../../text/outside.ts';
import { FORMAT as GAME_FORMAT } from '../journal/format.ts';
import { GAME_ID } from '../journal/ids.ts';
import { type Line, parseJson, splitLines } from '../journal/lines.ts';
import { type Journal, readLines } from '../journal/reader.ts';
import { type Settings, STORED } from '../settings.ts';
import { type Bytes, gunzip, gzip } from './gzip.ts';

const FORMAT = 'monster-masher-saves';
const VERSION = 1;

export const PACKED_LIMIT = 32 << 20;
/** Some 600 won campaigns. */
export const UNPACKED_LIMIT = 256 << 20;
/** Of the header or a label. A longer one is not even parsed. */
const OWN_LINE_LIMIT = 1 << 17;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const STAMP = v.object({ format: v.string(), version: count });
const HEADER = v.object({ version: v.literal(VERSION), games: count, settings: v.optional(STORED) });
const LABEL = v.object({ id: v.pipe(v.string(), v.regex(GAME_ID)), lines: count });

export interface ArchivedGame extends Pick<Game, 'setup' | 'result'> {
  /** What its store called it. A copy that was renamed has another id in its journal. */
  readonly id: string;
  readonly started: string;
  readonly text: string;
}

export interface Archive {
  readonly games: readonly ArchivedGame[];
  readonly settings?: Settings;
}

export function archived(id: string, { setup, header, last, text }: Journal): ArchivedGame {
  return { id, setup, result: last.standing.result, started: header.started, text };
}

export async function packArchive({ games, settings }: Archive): Promise<Bytes> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  const texts = [
    line({ format: FORMAT, version: VERSION, games: games.length, settings }),
    ...games.flatMap(({ id, text }) => [line({ id, lines: text.split('\n').length - 1 }), text]),
  ];
  const fits = texts.reduce((size, text) => size + text.length, 0) <= UNPACKED_LIMIT;
  const bytes = fits ? await gzip(texts) : undefined;
  // A file that could never be imported would be a false comfort.
  if (bytes && bytes.length <= PACKED_LIMIT) return bytes;
  throw new Refusal(`the games are too large for one file, which holds ${UNPACKED_LIMIT >> 20} MB unpacked`);
}

function valueOn(line: Line | undefined): unknown {
  return line && line.text.length <= OWN_LINE_LIMIT ? parseJson(line.text) : undefined;
}

function readHeader(line: Line | undefined, file: string): v.InferOutput<typeof HEADER> {
  if (!line) throw refuseFile(file, 'is empty');
  const value = valueOn(line);
  const stamp = v.is(STAMP, value) ? value : undefined;
  if (stamp?.format === GAME_FORMAT) throw refuseFile(file, 'is a single game, expected exported saves');
  if (stamp?.format !== FORMAT) throw refuseFile(file, 'is not a file of exported saves');
  if (stamp.version > VERSION)
    throw refuseFile(file, `is from a newer version (format ${stamp.version}; this one reads ${VERSION})`);
  const header = v.safeParse(HEADER, value);
  if (!header.success) throw refuseFile(file, 'is damaged (its header is not valid)');
  return header.output;
}

function* take(lines: Iterator<Line>, most: number): Generator<Line> {
  for (let taken = 0; taken < most; taken++) {
    const { done, value } = lines.next();
    if (done) return;
    yield value;
  }
}

export function refuseLargeArchive(size: number, file: string): void {
  if (size > PACKED_LIMIT) throw refuseFile(file, `is too large, expected at most ${PACKED_LIMIT >> 20} MB`);
}

/** Checks all of a file, every turn of every game included. Whatever is wrong is a `Refusal`. */
export async function unpackArchive(bytes: Bytes, file: string): Promise<Archive> {
  refuseLargeArchive(bytes.length, file);
  const texts = await gunzip(bytes, file, UNPACKED_LIMIT);
  if (!texts) throw refuseFile(file, `is too large, expected at most ${UNPACKED_LIMIT >> 20} MB unpacked`);
  const lines = splitLines(texts);
  const header = readHeader(lines.next().value, file);
  const games: ArchivedGame[] = [];
  for (const line of lines) {
    const label = valueOn(line);
    if (!v.is(LABEL, label)) throw refuseFile(file, `is damaged at line ${line.number} (expected a game)`);
    const name = `${file}, game ${label.id}`;
    const journal = readLines(take(lines, label.lines), name);
    if (journal.turns.length + 1 !== label.lines) throw refuseFile(name, 'is cut short');
    games.push(archived(label.id, journal));
  }
  if (games.length !== header.games)
    throw refuseFile(file, `is damaged (it holds ${games.length} of its ${header.games} games)`);
  return { games, settings: header.settings };
}
