// Only the process that has a game open may write its file. Another process that gives the player help with that
// game leaves a note, which is an empty file with the game's id as its name.
import { existsSync, mkdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cause, errorCode } from '../../text/files.ts';
import { refuseFile } from '../../text/outside.ts';

function noteFile(home: string, id: string): string {
  return join(home, 'helped', id);
}

export function leaveHelpNote(home: string, id: string): void {
  const file = noteFile(home, id);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '');
  } catch (error) {
    throw refuseFile(file, `cannot be written (${cause(error)})`);
  }
}

/** Removes a game's note, and returns true if there was one. */
export function takeHelpNote(home: string, id: string): boolean {
  const file = noteFile(home, id);
  if (!existsSync(file)) return false;
  try {
    unlinkSync(file);
  } catch (error) {
    // A note that cannot be removed is found again, and marking a game twice changes nothing.
    if (errorCode(error) === undefined) throw error;
  }
  return true;
}
