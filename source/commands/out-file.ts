import { statSync } from 'node:fs';
import { Refusal } from '../engine/refusal.ts';
import { writeWhole } from '../storage/folder/write-whole.ts';
import { cause, errorCode } from '../text/files.ts';
import { refuseFile } from '../text/outside.ts';

/** Writes a file that the player has named. Before one with contents is replaced, `checkOld` may refuse. */
export async function writeOut(file: string, bytes: Uint8Array, checkOld: () => unknown): Promise<void> {
  if (file.trim() === '') throw new Refusal("expected a file's name, found an empty argument");
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && !old.isFile())
      throw refuseFile(file, `found a ${old.isDirectory() ? 'folder' : 'device or a pipe'}, expected a file`);
    if (old?.size) await checkOld();
    writeWhole(file, Buffer.from(bytes));
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw refuseFile(file, `cannot be written (${cause(error)})`);
  }
}
