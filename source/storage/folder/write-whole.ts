import {
  chmodSync,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Linux follows this many symbolic links in a row. A longer chain is taken for a loop. */
const MOST_LINKS = 40;

/** The path that `file` leads to through any symbolic links, even if nothing is there yet. */
export function targetOf(file: string, links = 0): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  if (links === MOST_LINKS) return realpathSync(file);
  return targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file)), links + 1);
}

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old one whole. A link stays a
 * link, and the file keeps its permissions.
 */
export function writeWhole(file: string, text: string | Uint8Array): void {
  const target = targetOf(file);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    if (existsSync(target)) chmodSync(draft, statSync(target).mode);
    renameSync(draft, target);
  } finally {
    if (existsSync(draft)) unlinkSync(draft);
  }
}
