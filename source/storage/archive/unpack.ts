import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import { refuseFile } from '../../text/outside.ts';
import { FORMAT as GAME_FORMAT } from '../journal/format.ts';
import { countBreaks, LINE_LIMIT, type NumberedLine, parseJson, splitLines } from '../journal/lines.ts';
import { type Journal, readLines } from '../journal/reader.ts';
import type { Settings } from '../settings.ts';
import {
  FORMAT,
  HEADER,
  LABEL,
  type OnProgress,
  OWN_LINE_LIMIT,
  SIZE_LIMIT,
  STAMP,
  VERSION,
} from './format.ts';
import { type Bytes, gunzip } from './gzip.ts';

/** Every line of an undamaged game is longer than this, so reading a game stops at a shorter line. */
const SHORTEST_GAME_LINE = 100;

export interface ArchivedGame extends Pick<Game, 'setup' | 'result'> {
  /** The id that the game was stored under. For a renamed copy, this is not the id in its journal. */
  readonly id: string;
  readonly started: string;
  readonly text: string;
}

export interface Archive {
  /** Each game is read and checked as it is reached, so going through them may throw a refusal. */
  readonly games: AsyncIterable<ArchivedGame> | Iterable<ArchivedGame>;
  readonly settings?: Partial<Settings>;
}

export function archived(id: string, { setup, header, last, text }: Journal): ArchivedGame {
  return { id, setup, result: last.standing.result, started: header.started, text };
}

/** Works like `splitLines`, for bytes that arrive in pieces. */
async function* linesOf(pieces: AsyncIterable<Bytes>): AsyncGenerator<NumberedLine> {
  const decoder = new TextDecoder();
  let pending = '';
  let linesBefore = 0;
  function* numbered(text: string): Generator<NumberedLine> {
    for (const line of splitLines([text])) yield { ...line, number: linesBefore + line.number };
    linesBefore += text.split('\n').length - 1;
  }
  for await (const piece of pieces) {
    const text = decoder.decode(piece, { stream: true });
    const cut = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    if (cut > 0) {
      yield* numbered(pending + text.slice(0, cut));
      pending = '';
    }
    pending += text.slice(cut);
    // `splitLines` marks a line this long as endless, which no reader accepts.
    if (pending.length > LINE_LIMIT) break;
  }
  yield* numbered(pending + decoder.decode());
}

function valueOn(line: NumberedLine): unknown {
  return line.text.length <= OWN_LINE_LIMIT ? parseJson(line.text) : undefined;
}

function readHeader(line: NumberedLine | undefined, file: string): v.InferOutput<typeof HEADER> {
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

/** The next `count` lines, or fewer if the file ends or a line is too short to belong to a game. */
async function takeGameLines(lines: AsyncIterator<NumberedLine>, count: number): Promise<NumberedLine[]> {
  const taken: NumberedLine[] = [];
  while (taken.length < count) {
    const { done, value } = await lines.next();
    if (done) break;
    taken.push(value);
    // Stopping here keeps a label with a false count from filling the memory with millions of tiny lines.
    if (value.text.length < SHORTEST_GAME_LINE) break;
  }
  return taken;
}

async function* gamesIn(
  lines: AsyncGenerator<NumberedLine>,
  expected: number,
  file: string,
  onProgress?: OnProgress,
): AsyncGenerator<ArchivedGame> {
  let found = 0;
  for await (const line of lines) {
    onProgress?.(found, expected);
    const label = valueOn(line);
    if (!v.is(LABEL, label)) throw refuseFile(file, `is damaged at line ${line.number} (expected a game)`);
    const name = `${file}, game ${label.id}`;
    const journal = readLines(await takeGameLines(lines, label.lines), name);
    if (countBreaks(journal.text) !== label.lines) throw refuseFile(name, 'is cut short');
    found++;
    yield archived(label.id, journal);
  }
  if (found !== expected) throw refuseFile(file, `is damaged (it holds ${found} of its ${expected} games)`);
}

export function refuseLargeArchive(size: number, file: string): void {
  if (size > SIZE_LIMIT)
    throw refuseFile(file, `is too large, expected at most ${SIZE_LIMIT >> 20} MB unpacked`);
}

/** Opens an archive, whose `games` can then be iterated only once. */
export async function unpackArchive(bytes: Bytes, file: string, onProgress?: OnProgress): Promise<Archive> {
  // Unpacking is far quicker than checking games, so a first pass finds a broken or oversized file early.
  let size = 0;
  for await (const piece of gunzip(bytes, file)) {
    size += piece.length;
    refuseLargeArchive(size, file);
  }
  const lines = linesOf(gunzip(bytes, file));
  const { games, settings } = readHeader((await lines.next()).value, file);
  return { games: gamesIn(lines, games, file, onProgress), settings };
}
