import { existsSync } from 'node:fs';
import { attempt, Refusal } from '../engine/refusal.ts';
import { playCode } from '../share/code.ts';
import { holdsCode } from '../share/envelope.ts';
import { copiesOf, openRecording } from '../storage/folder/lookup.ts';
import { GAME_ID } from '../storage/journal/ids.ts';
import type { Journal } from '../storage/journal/reader.ts';
import { clock, machine } from './machine.ts';

/** Opens a game by its id, its file or its code. With no name, opens the latest game. */
export function openNamed(named: string | undefined): Journal {
  if (named?.trim() === '') throw new Refusal("expected a game's id or file, found an empty argument");
  const game = named ?? machine().store.list('history').games[0]?.id;
  if (game === undefined) throw new Refusal("there is no stored game yet: name a game's file, or play one");
  // A stored game is tried first, because the name of a file or an id may look like a code.
  const stored = attempt(() => openRecording(machine().store.place, game));
  if (!(stored instanceof Refusal)) return stored;
  if (holdsCode(game) && !existsSync(game)) return playCode(game, clock());
  throw stored;
}

/**
 * Opens the game to race against. A text that names neither a stored game nor a file is read as a code, and
 * refused as one.
 */
export function openRival(text: string): Journal {
  const isStored =
    GAME_ID.test(text) && !(attempt(() => copiesOf(machine().store.place, text)) instanceof Refusal);
  return isStored || existsSync(text) ? openNamed(text) : playCode(text, clock());
}
