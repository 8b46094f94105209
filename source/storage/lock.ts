import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { errorCode } from '../text/files.ts';
import { namesIn } from './folders.ts';

const TRIES = 4;
const UNKNOWN = 'unknown';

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

/**
 * The right to write one game. Each claimant leaves a file that names its process, and then looks
 * for the others': two can never both miss each other, and a dead one's file holds nobody up.
 */
export class Lock {
  private readonly folder: string;
  private readonly id: string;
  private readonly name: string;
  private held = false;

  constructor(home: string, id: string) {
    this.folder = join(home, 'locks');
    this.id = id;
    this.name = `${id}.${process.pid}.${birthOf(process.pid)}`;
  }

  /** Throws a refusal if the game is taken, and the system's error if the folder cannot be written. */
  claim(): void {
    for (let tries = 1; !this.held; tries++) {
      if (tries >= TRIES) this.refuseIfTaken();
      if (this.rival() === undefined) {
        mkdirSync(this.folder, { recursive: true });
        writeFileSync(join(this.folder, this.name), '');
        this.held = true;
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
    if (this.held) this.remove(this.name);
    this.held = false;
  }

  private rival(): number | undefined {
    for (const name of namesIn(this.folder)) {
      const [, id, pid, birth] = /^(.+)\.([1-9]\d*)\.(\w+)$/.exec(name) ?? [];
      if (id !== this.id || name === this.name) continue;
      const living = birthOf(Number(pid));
      if (living === birth || living === UNKNOWN) return Number(pid);
      this.remove(name);
    }
    return undefined;
  }

  private remove(name: string): void {
    try {
      rmSync(join(this.folder, name));
    } catch {
      // A leftover lock names a dead process, and so does no harm.
    }
  }
}
