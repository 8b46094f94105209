import { existsSync } from 'node:fs';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { commandName } from '../../text/command-name.ts';
import { quote } from '../../text/outside.ts';
import { OWN_SIZE_LIMIT, SHARED_SIZE_LIMIT } from '../journal/format.ts';
import { GAME_ID } from '../journal/ids.ts';
import type { Journal } from '../journal/reader.ts';
import { furthestFirst } from './copies.ts';
import { allFiles, idOf } from './folders.ts';
import { readJournal } from './reading.ts';
import { summarise } from './summaries.ts';

export interface StoredGame {
  readonly file: string;
  readonly journal: Journal;
}

/** The files that hold a game. Throws a refusal if there are none. */
export function copiesOf(home: string, id: string): string[] {
  const problems: string[] = [];
  const files = allFiles(home, problems).filter((file) => file.includes(id) && idOf(file) === id);
  if (files.length > 0) return files;
  throw new Refusal(problems[0] ?? `no game has the id ${quote(id)}: "${commandName()} history" lists them`);
}

/** Opens the copy of a game that has gone furthest, ignoring damaged copies. */
export function openGame(home: string, id: string): StoredGame {
  return openFurthest(copiesOf(home, id));
}

/** Works like `openGame`, for a caller that already knows the game's files. */
export function openFurthest(files: readonly string[]): StoredGame {
  const looks = files.map((file) => attempt(() => summarise(file, 'quick')));
  const refusals = looks.filter((look) => look instanceof Refusal);
  for (const { file } of furthestFirst(looks.flatMap((look) => (look instanceof Refusal ? [] : look)))) {
    const journal = attempt(() => readJournal(file, OWN_SIZE_LIMIT));
    if (!(journal instanceof Refusal)) return { file, journal };
    refusals.push(journal);
  }
  throw refusals[0];
}

/** Opens one of the player's games by its id, or anyone's by its path. */
export function openRecording(home: string, idOrFile: string): Journal {
  const isPath =
    !GAME_ID.test(idOrFile) ||
    (existsSync(idOrFile) && attempt(() => copiesOf(home, idOrFile)) instanceof Refusal);
  return isPath ? readJournal(idOrFile, SHARED_SIZE_LIMIT) : openGame(home, idOrFile).journal;
}
