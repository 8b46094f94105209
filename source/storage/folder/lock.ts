import { closeSync, constants, existsSync, mkdirSync, openSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../engine/refusal.ts';
import { errorCode } from '../../text/files.ts';
import { namesIn } from './folders.ts';

const TRIES = 4;
const UNKNOWN = 'unknown';

/** The flags that lock a file as it is opened, and fail if it is locked. Node has no name for O_EXLOCK, 0x20. */
const BSD_EXCLUSIVE = 0x20 | constants.O_NONBLOCK;
/**
 * On systems without /proc, a lock's file is opened with these flags. The system then keeps others out of
 * the file for exactly as long as the process lives. The flag for Windows is libuv's UV_FS_O_EXLOCK.
 */
const EXCLUSIVE: Partial<Record<NodeJS.Platform, number>> = {
  win32: 0x1000_0000,
  darwin: BSD_EXCLUSIVE,
  freebsd: BSD_EXCLUSIVE,
  netbsd: BSD_EXCLUSIVE,
  openbsd: BSD_EXCLUSIVE,
};

/**
 * When a process began, which distinguishes it from a later process that reuses its id. Gives `UNKNOWN` on a system
 * without /proc, and undefined for a process that has ended, even if its parent has not yet noticed.
 */
function birthOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return undefined;
  }
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch {
    return UNKNOWN;
  }
}

/** Whether a lock's file is still held by the process that it names. */
function isHeld(file: string, pid: number, birth: string | undefined): boolean {
  const exclusive = EXCLUSIVE[process.platform];
  if (exclusive !== undefined) {
    try {
      closeSync(openSync(file, constants.O_RDONLY | exclusive));
      return false;
    } catch (error) {
      if (errorCode(error) === 'EBUSY' || errorCode(error) === 'EAGAIN') return true;
      if (errorCode(error) === 'ENOENT') return false;
    }
  }
  return birthOf(pid) === birth;
}

function hold(file: string): number {
  const flags = constants.O_WRONLY | constants.O_CREAT;
  try {
    return openSync(file, flags | (EXCLUSIVE[process.platform] ?? 0));
  } catch {
    // Some network drives have no locks, so try without one. Any other fault will be thrown again.
    return openSync(file, flags);
  }
}

/**
 * The right to write one game. A process that wants it first writes a file that names the process, and then
 * looks for other such files, so two rivals cannot both miss each other. A dead process's file is ignored.
 */
export class Lock {
  private readonly folder: string;
  private readonly id: string;
  private readonly name: string;
  private handle: number | undefined;

  constructor(home: string, id: string) {
    this.folder = join(home, 'locks');
    this.id = id;
    this.name = `${id}.${process.pid}.${birthOf(process.pid)}`;
  }

  /** Throws a refusal if the game is taken, and the system's error if the folder cannot be written. */
  claim(): void {
    const file = join(this.folder, this.name);
    if (this.handle !== undefined && existsSync(file)) return;
    // The folder may have been deleted or replaced during play.
    this.release();
    for (let tries = 1; ; tries++) {
      if (tries >= TRIES) this.refuseIfTaken();
      if (this.rival() === undefined) {
        mkdirSync(this.folder, { recursive: true });
        this.handle = hold(file);
        if (this.rival() === undefined) return;
        this.release();
      }
      // Two processes that collide both give way. Each waits a random time, so that one then gets through.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 20);
    }
  }

  refuseIfTaken(): void {
    const holder = this.rival();
    if (holder !== undefined)
      throw new Refusal(`game ${this.id} is open in process ${holder}: quit it there first`);
  }

  release(): void {
    if (this.handle === undefined) return;
    closeSync(this.handle);
    this.handle = undefined;
    this.remove(this.name);
  }

  /** The id of another process that holds this game. Dead processes' locks on any game are removed on the way. */
  private rival(): number | undefined {
    for (const name of namesIn(this.folder)) {
      const [, id, pid, birth] = /^(.+)\.([1-9]\d*)\.(\w+)$/.exec(name) ?? [];
      if (id === undefined || name === this.name) continue;
      if (!isHeld(join(this.folder, name), Number(pid), birth)) this.remove(name);
      else if (id === this.id) return Number(pid);
    }
    return undefined;
  }

  private remove(name: string): void {
    try {
      unlinkSync(join(this.folder, name));
    } catch {
      // A leftover lock names a dead process, and so does no harm.
    }
  }
}
