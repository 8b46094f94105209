// Reads the sample games of past revisions. Each game is stored beside the log that its own revision printed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Book } from '../../source/modes/revisions/past-revision.ts';

export interface Replay {
  readonly name: string;
  /** The text of the game's file. */
  readonly text: string;
  readonly lines: readonly string[];
}

export function replayFolder(revision: number): string {
  return `test/fixtures/revision-${revision}-replays`;
}

/** A revision's sample games. A subfolder named `logs-of-X` holds only logs, whose games are in `test/fixtures/X`. */
export function replaysOf(revision: number): Replay[] {
  const folder = replayFolder(revision);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('.log'))
    .sort()
    .map((log) => {
      const name = basename(log, '.log');
      const home = dirname(log) === '.' ? folder : dirname(log).replace('logs-of-', 'test/fixtures/');
      return {
        name,
        text: readFileSync(`${home}/${name}.jsonl`, 'utf8'),
        lines: readFileSync(`${folder}/${log}`, 'utf8').split('\n').slice(0, -1),
      };
    });
}

/**
 * A book as the text that its checksum was taken of. Revision 3's checksum was taken of a whole book, in an
 * order of keys that rebuilding does not restore, so `key-order.txt` lists that order for it.
 */
function bookText(revision: number, book: Book): string {
  const file = `${replayFolder(revision)}/key-order.txt`;
  const rows = existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split('\n') : [];
  const ordered = structuredClone(book);
  for (const row of rows) {
    // A row is the path to an object, such as `tables.relic`, and then the object's keys.
    const [path = '', ...keys] = row.split(' ');
    const object = path.split('.').reduce<object>((outer, name) => Reflect.get(outer, name), ordered);
    for (const key of keys) {
      const value: unknown = Reflect.get(object, key);
      Reflect.deleteProperty(object, key);
      Reflect.set(object, key, value);
    }
  }
  return `${JSON.stringify(ordered, null, 1)}\n`;
}

/** The checksum of a revision's games, logs and words. It is stored with the games, so that any edit fails a test. */
export function checksumOf(revision: number, book: Book): string {
  const texts = replaysOf(revision).flatMap(({ name, text, lines }) => [`${name}.log`, text, ...lines]);
  return [texts.join(''), bookText(revision, book)]
    .map((text) => `${createHash('sha256').update(text).digest('hex').slice(0, 16)}\n`)
    .join('');
}
