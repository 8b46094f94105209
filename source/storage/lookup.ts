import { existsSync } from 'node:fs';
import type { Recording } from '../engine/recording.ts';
import { Refusal } from '../engine/refusal.ts';
import { quote } from '../text/outside.ts';
import { findGame, GAME_ID } from './folders.ts';
import { OWN_SIZE_LIMIT, SHARED_SIZE_LIMIT } from './format.ts';
import { readJournal } from './journal-reader.ts';

export function locateGame(home: string, id: string): string {
  const file = findGame(home, id);
  if (!file) throw new Refusal(`no game has the id ${quote(id)}: "monster-masher history" lists them`);
  return file;
}

/** Opens one of the player's games by its id, or anyone's by its path. */
export function openRecording(home: string, idOrFile: string): Recording {
  const isPath = !GAME_ID.test(idOrFile) || (!findGame(home, idOrFile) && existsSync(idOrFile));
  return isPath
    ? readJournal(idOrFile, SHARED_SIZE_LIMIT)
    : readJournal(locateGame(home, idOrFile), OWN_SIZE_LIMIT);
}
