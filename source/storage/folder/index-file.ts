import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MODE_IDS } from '../../game-setup.ts';
import { MODES } from '../../modes/index.ts';
import { errorCode } from '../../text/files.ts';
import { sizeOf } from './summaries.ts';
import { writeWhole } from './write-whole.ts';

const SIZE_LIMIT = 64 << 20;

export function indexFolder(home: string): string {
  return join(home, 'index');
}

/**
 * Remembers a short text about each of many games' files, so that they need not be read again.
 * It only ever saves time: an index that is missing, damaged or from other rules is simply empty.
 */
export class IndexFile {
  private readonly file: string;
  /** The first and last line. An index without both was cut short, or is not one for today's rules. */
  private readonly stamp = `index 1, rules ${MODE_IDS.map((id) => MODES[id].revision).join(' ')}`;
  readonly rows = new Map<string, string>();

  constructor(home: string, name: string) {
    this.file = join(indexFolder(home), `${name}.tsv`);
    const lines = this.read().split('\n');
    if (lines.shift() !== this.stamp || lines.pop() !== this.stamp) return;
    for (const line of lines) {
      const tab = line.lastIndexOf('\t');
      this.rows.set(line.slice(0, tab), line.slice(tab + 1));
    }
  }

  /** Stores `rows` in place of the old ones, if they differ, and says whether they did. */
  store(rows: ReadonlyMap<string, string>): boolean {
    let same = rows.size === this.rows.size;
    rows.forEach((text, key) => {
      same &&= this.rows.get(key) === text;
    });
    if (same) return false;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      writeWhole(
        this.file,
        [this.stamp, ...Array.from(rows, (row) => row.join('\t')), this.stamp].join('\n'),
      );
    } catch (error) {
      // In a folder that cannot be written, the games are read each time.
      if (errorCode(error) === undefined) throw error;
    }
    return true;
  }

  private read(): string {
    try {
      return (sizeOf(this.file) ?? SIZE_LIMIT) < SIZE_LIMIT ? readFileSync(this.file, 'utf8') : '';
    } catch {
      return '';
    }
  }
}

/** Names a file wherever its data folder is copied to. */
export function nameKey(home: string, file: string): string {
  return file.slice(home.length + 1);
}

/** Changes when a turn is added to a file, or cut from it. */
export function sizeKey(home: string, file: string): string {
  return `${nameKey(home, file)} ${sizeOf(file)}`;
}
