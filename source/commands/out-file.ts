// A file that the player has named for a command to write.
import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { streamWhole, targetOf, writeWhole } from '../storage/folder/write-whole.ts';
import { cause, errorCode } from '../text/files.ts';
import { refuseFile } from '../text/outside.ts';

/** Throws a failure of the system as a refusal that names the file, and any other error as it is. */
function refuseWriting(file: string, error: unknown): never {
  if (errorCode(error) === undefined) throw error;
  throw refuseFile(file, `cannot be written (${cause(error)})`);
}

function writing<Value>(file: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    return refuseWriting(file, error);
  }
}

/** Refuses a file that cannot be written, before any work is done. `checkOld` runs if the file has contents. */
export async function checkOutFile(file: string, checkOld: () => unknown): Promise<void> {
  if (file.trim() === '') throw new Refusal("expected a file's name, found an empty argument");
  const old = writing(file, () => statSync(file, { throwIfNoEntry: false }));
  if (old && !old.isFile())
    throw refuseFile(file, `found a ${old.isDirectory() ? 'folder' : 'device or a pipe'}, expected a file`);
  writing(file, () => accessSync(dirname(targetOf(file)), constants.W_OK));
  if (old?.size) await checkOld();
}

export function writeOutFile(file: string, bytes: Uint8Array): void {
  writing(file, () => writeWhole(file, bytes));
}

export function streamOutFile(file: string, pieces: AsyncIterable<Uint8Array>): Promise<void> {
  return streamWhole(file, pieces).catch((error: unknown) => refuseWriting(file, error));
}
