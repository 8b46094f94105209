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
import /* defer */ * as promises from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

/** Linux follows this many symbolic links in a row. A longer chain is taken for a loop. */
const MOST_LINKS = 40;

/** The path that `file` leads to through any symbolic links, even if nothing is there yet. */
export function targetOf(file: string, links = 0): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  if (links === MOST_LINKS) return realpathSync(file);
  return targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file)), links + 1);
}

/** A temporary file beside `file`, which takes its place once it is whole. */
class Draft {
  readonly path: string;
  private readonly target: string;

  constructor(file: string) {
    this.target = targetOf(file);
    this.path = `${this.target}.${process.pid}.tmp`;
  }

  replaceTarget(): void {
    if (existsSync(this.target)) chmodSync(this.path, statSync(this.target).mode);
    renameSync(this.path, this.target);
  }

  discard(): void {
    if (existsSync(this.path)) unlinkSync(this.path);
  }
}

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old one whole. A link stays a
 * link, and the file keeps its permissions.
 */
export function writeWhole(file: string, text: string | Uint8Array): void {
  const draft = new Draft(file);
  try {
    writeFileSync(draft.path, text, { flush: true });
    draft.replaceTarget();
  } finally {
    draft.discard();
  }
}

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Works like `writeWhole`, for bytes that come in pieces. An interruption such as Ctrl+C leaves no draft behind. */
export async function streamWhole(file: string, pieces: AsyncIterable<Uint8Array>): Promise<void> {
  const draft = new Draft(file);
  function interrupt(signal: NodeJS.Signals): void {
    draft.discard();
    // Windows cannot send SIGHUP, and ends a process in the same way for any other signal.
    process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
  }
  for (const signal of INTERRUPTIONS) process.once(signal, interrupt);
  try {
    await promises.writeFile(draft.path, pieces, { flush: true });
    draft.replaceTarget();
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
    draft.discard();
  }
}
