import { lstatSync, statSync } from 'node:fs';
import { attempt, Refusal } from '../engine/refusal.ts';
import { MAX_MONSTERS } from '../game-setup.ts';
import { decode, readBytes } from '../text/files.ts';
import { quote, refuseFile } from '../text/outside.ts';
import type { MasherConfig } from './setup.ts';
import { MONSTERS_EXPECTED, parseSeed, parseWhole } from './values.ts';

type Field = 'seed' | 'monsters';

/** A line of the file that is neither blank nor only a comment. */
interface ConfigEntry {
  readonly line: number;
  readonly text: string;
  readonly label?: Field;
  readonly value: string;
}

const FILE_NAME = 'masher.config';
const SIZE_LIMIT = 64 * 1024;
const LAYOUT = 'line 1 is the seed (or blank) and line 2 the monster count';

const LABELS: readonly (readonly [Field, RegExp])[] = [
  ['seed', /^(?:random[\s_-]?)?seed(?:[\s_-]?value)?(?:\s*[:=]\s*|\s+|$)/i],
  [
    'monsters',
    /^(?:(?:(?:number|num|no\.?)[\s_-]?(?:of[\s_-]?)?)?monsters?(?:[\s_-]?count)?|count)(?:\s*[:=]\s*|\s+|$)/i,
  ],
];

/** Quotes around a label, a value or a whole line: straight, or curled by a word processor. */
const QUOTED =
  /(?<!\w)["'\u2018-\u201f\x91-\x94]([^"'\u2018-\u201f\x91-\x94]*)["'\u2018-\u201f\x91-\x94](?!\w)/g;

/** Reads the file that was `named`, else the one in the working folder, else the `shipped` one. */
export function loadConfig(named: string | undefined, shipped: string): MasherConfig {
  // A missing `--config` file is a mistake in the command, so it is refused even if the game needs no value
  // from it.
  if (named !== undefined) return { ...parseConfig(readNamed(named), named), file: { path: named } };
  const file = isInWorkingFolder() ? FILE_NAME : shipped;
  const bytes = attempt(() => readBytes(file, SIZE_LIMIT));
  const values = bytes instanceof Refusal ? unusable(bytes) : parseConfig(bytes, file);
  return { ...values, file: file === shipped ? 'shipped' : { path: `./${FILE_NAME}` } };
}

/** What was read from each named pipe. A pipe can be read only once, but the title may start many games. */
const piped = new Map<string, Buffer>();

function readNamed(file: string): Buffer {
  const bytes = piped.get(file) ?? readBytes(file, SIZE_LIMIT);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) piped.set(file, bytes);
  return bytes;
}

/**
 * Whether the working folder has a masher.config. A broken link counts as one, so that the player is told
 * about it. A folder that cannot be searched counts as having none.
 */
function isInWorkingFolder(): boolean {
  try {
    lstatSync(FILE_NAME);
    return true;
  } catch {
    return false;
  }
}

function unusable(refusal: Refusal): MasherConfig {
  return { seed: refusal, monsters: refusal };
}

export function parseConfig(bytes: Buffer, file: string): MasherConfig {
  function refusal(entry: ConfigEntry, expected: string): Refusal {
    return refuseFile(file, `line ${entry.line}: found ${quote(entry.text)}, expected ${expected}`);
  }

  function seedIn(entry: ConfigEntry): MasherConfig['seed'] {
    if (entry.value === '') return undefined;
    return parseSeed(entry.value) ?? refusal(entry, 'the seed: a whole number, or blank');
  }

  function countIn(entry: ConfigEntry): MasherConfig['monsters'] {
    return (
      parseWhole(entry.value, 0, MAX_MONSTERS) ?? refusal(entry, `the monster count: ${MONSTERS_EXPECTED}`)
    );
  }

  // An editor that saves in a Windows code page writes a no-break space as the lone byte A0.
  const text = decode(bytes);
  const lines = (text.includes('\ufffd') && !bytes.includes(0) ? singleByteText(bytes) : text).split(
    /\r\n|\r|\n/,
  );
  const [first, second, third] = lines.flatMap(readEntry);
  if (!first) return unusable(refuseFile(file, `line 1: found an empty file, expected two lines: ${LAYOUT}`));
  if (third) return unusable(refusal(third, `no third value: ${LAYOUT}`));

  if (second) {
    if (first.label && first.label === second.label)
      return unusable(refusal(second, `each value once: ${LAYOUT}`));
    const [seed, count] =
      first.label === 'monsters' || second.label === 'seed' ? [second, first] : [first, second];
    return { seed: seedIn(seed), monsters: countIn(count) };
  }
  if (first.label === 'seed')
    return { seed: seedIn(first), monsters: refusal(first, 'the monster count after it') };
  if (!first.label && first.line === 1) return unusable(refusal(first, `two lines: ${LAYOUT}`));
  return { seed: undefined, monsters: countIn(first) };
}

function singleByteText(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .replaceAll('\xc2\xa0', ' ');
}

function readEntry(source: string, index: number): ConfigEntry[] {
  const text = source.replace(/#.*/s, '').trim();
  if (text === '') return [];
  const bare = text.replace(QUOTED, '$1 ').trim();
  const [label, pattern] = LABELS.find(([, pattern]) => pattern.test(bare)) ?? [];
  return [{ line: index + 1, text, label, value: pattern ? bare.replace(pattern, '').trim() : bare }];
}
