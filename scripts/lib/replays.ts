// The games that are kept of each past revision, each beside the log that it told then.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';

export interface Replay {
  readonly name: string;
  /** The stored game. */
  readonly text: string;
  readonly lines: readonly string[];
}

export function replayFolder(revision: number): string {
  return `test/fixtures/revision-${revision}-replays`;
}

export function bookFile(revision: number): string {
  return `source/modes/revisions/revision-${revision}.json`;
}

/** A folder `logs-of-X` within holds the logs of the games in `test/fixtures/X`. */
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

/** Of a revision's games, logs and words. It is stored with them, so that no edit goes unnoticed. */
export function checksumOf(revision: number): string {
  const texts = replaysOf(revision).flatMap(({ name, text, lines }) => [`${name}.log`, text, ...lines]);
  return [texts.join(''), readFileSync(bookFile(revision), 'utf8')]
    .map((text) => `${createHash('sha256').update(text).digest('hex').slice(0, 16)}\n`)
    .join('');
}
