import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readBytes } from '../text/files.ts';
import { printable, refuseFile } from '../text/outside.ts';
import { writeOut } from './out-file.ts';
import { print } from './output.ts';
import type { Request } from './request.ts';

export const PAGE_FILE = 'monster-masher.html';
/** In the page of every release. */
const MARK = '<meta name="generator" content="monster-masher">';
const SIZE_LIMIT = 16 << 20;

/** The build has made the page, so this only copies it. */
export async function web({ flags: { out = PAGE_FILE }, installation }: Request): Promise<void> {
  await writeOut(out, readBytes(fileURLToPath(installation.page), SIZE_LIMIT), () => {
    if (!readBytes(out, SIZE_LIMIT).includes(MARK))
      throw refuseFile(out, 'exists, and is not a page of this game: name another file');
  });
  print([`Wrote the game to ${printable(resolve(out))}`, `Open it in a browser: ${pathToFileURL(out)}`]);
}
