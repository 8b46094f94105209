// The index on disk: a table of tab-separated cells, with a row for each game's file.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MODE_IDS } from '../../game-setup.ts';
import { LABELS } from '../../modes/labels.ts';
import { FEATS } from '../../records/feats/index.ts';
import { errorCode } from '../../text/files.ts';
import { sizeOf } from './summaries.ts';
import { writeWhole } from './write-whole.ts';

const SIZE_LIMIT = 64 << 20;

/** The cells of each row, by the row's key. */
export type IndexRows = Map<string, string[]>;

function indexFile(home: string): string {
  return join(home, 'index', 'games.tsv');
}

/**
 * The text of the index's first and last lines. An index that lacks either was cut short, or was made under other
 * rules or feats.
 */
function stamp(): string {
  const revisions = MODE_IDS.map((id) => LABELS[id].revision).join(' ');
  const feats = FEATS.map(({ id, text }) => `${id}: ${text}`).join(' ');
  return `index 2, rules ${revisions}, feats ${feats}`;
}

function textOf(file: string): string {
  try {
    return (sizeOf(file) ?? SIZE_LIMIT) < SIZE_LIMIT ? readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}

/** Reads the index. It is only a cache, so a missing, damaged or outdated index is treated as empty. */
export function readIndex(home: string): IndexRows {
  const rows: IndexRows = new Map();
  const lines = textOf(indexFile(home)).split('\n');
  const expected = stamp();
  if (lines.shift() !== expected || lines.pop() !== expected) return rows;
  for (const line of lines) {
    const cells = line.split('\t');
    rows.set(cells.shift() ?? '', cells);
  }
  return rows;
}

export function writeIndex(home: string, rows: IndexRows): void {
  const file = indexFile(home);
  const lines = Array.from(rows, ([key, cells]) => [key, ...cells].join('\t'));
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, [stamp(), ...lines, stamp()].join('\n'));
  } catch (error) {
    // In a folder that cannot be written, the games are read each time.
    if (errorCode(error) === undefined) throw error;
  }
}

/** The key of a file's row: its path within the data folder, and its size. The key changes when a turn is added or cut. */
export function sizeKey(home: string, file: string): string {
  return `${file.slice(home.length + 1)} ${sizeOf(file)}`;
}
