import { lstatSync } from 'node:fs';
import { MAX_MONSTERS } from '../engine/mode.ts';
import { decode, readBytes, refuseFile } from '../text/files.ts';
import { quote } from '../text/outside.ts';
import { MONSTERS_EXPECTED, parseSeed, parseWhole } from './values.ts';

export interface MasherConfig {
  readonly seed?: string;
  readonly monsters: number;
}

type Field = 'seed' | 'monsters';

/** A line that says something. */
interface Entry {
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

/** Reads the file that was `named`, else the one in the working folder, else the `shipped` one. */
export function loadConfig(named: string | undefined, shipped: string): MasherConfig {
  const file = named ?? (lstatSync(FILE_NAME, { throwIfNoEntry: false }) ? FILE_NAME : shipped);
  return parseConfig(readBytes(file, SIZE_LIMIT), file);
}

export function parseConfig(bytes: Buffer, file: string): MasherConfig {
  function refuse(entry: Entry, expected: string): never {
    throw refuseFile(file, `line ${entry.line}: found ${quote(entry.text)}, expected ${expected}`);
  }

  // An editor that saves in a Windows code page writes a no-break space as the lone byte A0.
  const text = decode(bytes);
  const lines = (text.includes('\ufffd') && !bytes.includes(0) ? singleByteText(bytes) : text).split(
    /\r\n|\r|\n/,
  );
  const [first, second, third] = lines.flatMap(readEntry);
  if (!first) throw refuseFile(file, `line 1: found an empty file, expected two lines: ${LAYOUT}`);
  if (third) refuse(third, `no third value: ${LAYOUT}`);

  let seed: Entry | undefined;
  let count: Entry = first;
  if (second) {
    if (first.label && first.label === second.label) refuse(second, `each value once: ${LAYOUT}`);
    [seed, count] = first.label === 'monsters' || second.label === 'seed' ? [second, first] : [first, second];
  } else if (first.label === 'seed') {
    refuse(first, 'the monster count after it');
  } else if (!first.label && first.line === 1) {
    refuse(first, `two lines: ${LAYOUT}`);
  }

  return {
    seed: seed?.value
      ? (parseSeed(seed.value) ?? refuse(seed, 'the seed: a whole number, or blank'))
      : undefined,
    monsters:
      parseWhole(count.value, 0, MAX_MONSTERS) ?? refuse(count, `the monster count: ${MONSTERS_EXPECTED}`),
  };
}

function singleByteText(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .replaceAll('\xc2\xa0', ' ');
}

function readEntry(source: string, index: number): Entry[] {
  const text = source.replace(/#.*/s, '').trim();
  if (text === '') return [];
  const [label, pattern] = LABELS.find(([, pattern]) => pattern.test(text)) ?? [];
  return [{ line: index + 1, text, label, value: pattern ? text.replace(pattern, '') : text }];
}
