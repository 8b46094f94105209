import { closeSync, constants, existsSync, mkdirSync, openSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../engine/refusal.ts';
import { errorCode } from '../../text/files.ts';
import { namesIn } from './folders.ts';

const TRIES = 4;
const UNKNOWN = 'unknown';

/** O_EXLOCK, which Node does not name, without waiting. */
const BSD_EXCLUSIVE = 0x20 | constants.O_NONBLOCK;
/**
 * Where there is no /proc, a file is opened with these flags, and the system then keeps others out
 * of it for exactly as long as its process lives. Windows' is libuv's UV_FS_O_EXLOCK.
 */
const EXCLUSIVE: Partial<Record<NodeJS.Platform, number>> = {
  win32: 0x1000_0000,
  darwin: BSD_EXCLUSIVE,
  freebsd: BSD_EXCLUSIVE,
  netbsd: BSD_EXCLUSIVE,
  openbsd: BSD_EXCLUSIVE,
};

/**
 * Tells a process from a later one that reuses its id, where the system says when it began.
 * Undefined for one that is gone, or has died and only waits for its parent to notice.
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
    // Some network drives have no locks. Any other fault is met again here.
    return openSync(file, flags);
  }
}

/**
 * The right to write one game. Each claimant leaves a file that names its process, and then looks
 * for the others': two can never both miss each other, and a dead one's file holds nobody up.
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
      // Two that collide both step back, for different whiles, so that one gets through.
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

  /** Clears away the dead locks that it meets, whichever game they were for. */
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
