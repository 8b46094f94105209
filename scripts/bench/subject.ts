import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IPty, spawn } from '@lydell/node-pty';
import { CLI, cleanEnv, FRAME_END } from '../lib/pty.ts';

/** A program that does not mark its frames has finished one when it is silent for this long. */
const QUIET_MS = 25;

export interface Response {
  readonly ms: number;
  readonly bytes: number;
}

/** A program under measurement, in an 80x24 pty with no emulator to slow the reading down. */
export class Subject {
  private readonly child: IPty;
  private readonly born = performance.now();
  private readonly exited: Promise<{ ms: number; exitCode: number }>;
  private ended = false;
  private recent = '';
  private heardAt = 0;
  private wake: (() => void) | undefined;

  constructor(file: string, args: readonly string[], home: string) {
    this.child = spawn(file, [...args], { cols: 80, rows: 24, cwd: home, env: cleanEnv(home) });
    this.child.onData((data) => {
      this.heardAt = performance.now();
      this.recent += data;
      this.wake?.();
    });
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode }) => {
        this.ended = true;
        this.wake?.();
        resolve({ ms: performance.now() - this.born, exitCode });
      }),
    );
  }

  static game(args: readonly string[], home: string, cli = CLI): Subject {
    return new Subject(process.execPath, [cli, ...args], home);
  }

  /** Milliseconds from its start until it wrote `text`. */
  async shows(text: string): Promise<number> {
    while (!this.recent.includes(text)) {
      if (this.ended) throw new Error(`It exited before it showed "${text}": ${this.recent.slice(-500)}`);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.heardAt - this.born;
  }

  send(keys: string): void {
    this.recent = '';
    this.child.write(keys);
  }

  /** From a key to the last byte of the frame that answers it. */
  async press(key: string, framed = true): Promise<Response> {
    await sleep(QUIET_MS);
    const pressed = performance.now();
    this.send(key);
    if (framed) await this.shows(FRAME_END);
    else while (this.recent === '' || performance.now() - this.heardAt < QUIET_MS) await sleep(QUIET_MS);
    return { ms: this.heardAt - pressed, bytes: Buffer.byteLength(this.recent) };
  }

  signal(name: string): void {
    this.child.kill(name);
  }

  peakMegabytes(): number {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))?.[1]) / 1024;
  }

  /** User and system time, in the kernel's ticks of 10 ms. */
  ticks(): number {
    const [user, system] =
      readFileSync(`/proc/${this.child.pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ').slice(11) ?? [];
    return Number(user) + Number(system);
  }

  /** Waits for it to exit, and tells how long it lived and the most memory that it was seen to hold. */
  async lifetime(): Promise<{ ms: number; megabytes: number }> {
    let megabytes = 0;
    const timer = setInterval(() => {
      try {
        megabytes = this.peakMegabytes() || megabytes;
      } catch {
        // It has just exited.
      }
    }, 5);
    const { ms, exitCode } = await this.exited;
    clearInterval(timer);
    if (exitCode !== 0) throw new Error(`Exit ${exitCode}: ${this.recent.slice(-500)}`);
    return { ms, megabytes };
  }

  async end(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.exited;
  }
}

/** Milliseconds from a program's start until it shows `text`. */
export async function timeTo(subject: Subject, text: string): Promise<number> {
  const ms = await subject.shows(text);
  await subject.end();
  return ms;
}

export function bareNode(home: string): Promise<number> {
  return timeTo(new Subject(process.execPath, ['-e', 'process.stdout.write("ready")'], home), 'ready');
}
