import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readBytes } from '../text/files.ts';
import { printable, refuseFile } from '../text/outside.ts';
import { checkOutFile, writeOutFile } from './out-file.ts';
import { print } from './output.ts';
import type { Request } from './request.ts';

export const PAGE_FILE = 'monster-masher.html';
/** Every release's page has this tag, by which a file is known to be safe to overwrite. */
const MARK = '<meta name="generator" content="monster-masher">';
const SIZE_LIMIT = 16 << 20;

/** The `web` command, which copies out the page that the build has made. */
export async function web({ flags: { out = PAGE_FILE }, installation }: Request): Promise<void> {
  await checkOutFile(out, () => {
    if (!readBytes(out, SIZE_LIMIT).includes(MARK))
      throw refuseFile(out, 'exists, and is not a page of this game: name another file');
  });
  writeOutFile(out, readBytes(fileURLToPath(installation.page), SIZE_LIMIT));
  print([`Wrote the game to ${printable(resolve(out))}`, `Open it in a browser: ${pathToFileURL(out)}`]);
}
