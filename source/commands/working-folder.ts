import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../engine/refusal.ts';
import { cause } from '../text/files.ts';
import { quote } from '../text/outside.ts';

/**
 * A shell can stand in a folder that has been deleted, where neither Ink nor a thread will start.
 * The game then moves to its own folder, unless one of `paths` would change its meaning.
 */
export function leaveLostFolder(paths: readonly (string | undefined)[]): void {
  try {
    process.cwd();
  } catch (error) {
    const relative = paths.find((path) => path && !isAbsolute(path));
    if (relative) {
      throw new Refusal(`${quote(relative)} is relative to a working folder that is gone (${cause(error)})`);
    }
    process.chdir(fileURLToPath(new URL('.', import.meta.url)));
  }
}
