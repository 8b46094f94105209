import { constants } from 'node:os';
import { ESC } from './cells.ts';
import { KeySplitter } from './keys.ts';
import { Painter, type Size } from './painter.ts';

/** The alternate screen, no cursor, no line wrap, and marks around pasted text. */
const TAKE_OVER = `${ESC}[?1049h${ESC}[?25l${ESC}[?7l${ESC}[?2004h`;
const HAND_BACK = `${ESC}[m${ESC}[?2004l${ESC}[?7h${ESC}[?25h${ESC}[?1049l`;

const CTRL = { c: '\u0003', l: '\u000c', z: '\u001a' } as const;
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const IS_POSIX = process.platform !== 'win32';

interface Listener {
  key(key: string): void;
  resize(): void;
}

/** Owns the real terminal while the game is on it, and gives it back however the process ends. */
export class Terminal {
  /** The last resort for text from outside, when only ASCII may be written. */
  asciiOnly = false;
  private readonly listener: Listener;
  private readonly painter = new Painter();
  private readonly splitter = new KeySplitter();
  private frame = '';
  private taken = false;
  private paintQueued = false;
  private waiting: NodeJS.Timeout | undefined;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  get size(): Size {
    // A terminal that has not been told its size reports 0.
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open(): void {
    // This runs before Node prints an uncaught error, which so stays on the screen.
    process.on('exit', () => this.handBack());
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.die(signal));
    if (IS_POSIX) {
      process.on('SIGTSTP', this.suspend);
      process.on('SIGCONT', () => this.takeOver());
    }
    const hangUp = (): void => this.die('SIGHUP');
    process.stdout.on('error', hangUp).on('resize', () => {
      this.listener.resize();
      this.redraw();
    });
    this.takeOver();
    process.stdin.on('error', hangUp).on('end', hangUp);
    process.stdin.on('data', (bytes: Buffer) => this.receive(this.splitter.push(bytes.toString('latin1'))));
  }

  /** Frames that come in one burst are painted once. */
  show(frame: string): void {
    this.frame = frame;
    if (this.paintQueued) return;
    this.paintQueued = true;
    queueMicrotask(() => {
      this.paintQueued = false;
      const text = this.asciiOnly ? this.frame.replace(/\P{ASCII}/gu, '.') : this.frame;
      const codes = this.taken ? this.painter.paint(text, this.size) : '';
      if (codes !== '') process.stdout.write(codes);
    });
  }

  private redraw(): void {
    this.painter.forget();
    this.show(this.frame);
  }

  private receive(keys: readonly string[]): void {
    clearTimeout(this.waiting);
    for (const key of keys) {
      if (key === CTRL.c) this.die('SIGINT');
      else if (key === CTRL.z) this.suspend();
      else if (key === CTRL.l) this.redraw();
      // Ink would pass Ctrl+Q off as a plain q.
      else if (key >= ' ' || key === '\r' || key.startsWith(ESC)) this.listener.key(key);
    }
    const { patience } = this.splitter;
    if (patience) this.waiting = setTimeout(() => this.receive(this.splitter.giveUp()), patience);
  }

  private takeOver(): void {
    // Off and on again, because a shell resets the modes of a job that it stops behind Node's back.
    if (this.taken) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    if (!this.taken) process.stdout.write(TAKE_OVER);
    this.taken = true;
    this.redraw();
  }

  private handBack(): void {
    if (!this.taken) return;
    this.taken = false;
    process.stdout.write(HAND_BACK);
    process.stdin.setRawMode(false);
  }

  private readonly suspend = (): void => {
    if (!IS_POSIX) return;
    this.handBack();
    process.off('SIGTSTP', this.suspend);
    // The whole job stops, `npm start` included. This returns on `fg`, or at once with no shell.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.takeOver();
    // A stopped job is not told of resizes.
    process.kill(process.pid, 'SIGWINCH');
  };

  private die(signal: (typeof FATAL_SIGNALS)[number]): void {
    if (signal !== 'SIGHUP' || !IS_POSIX) process.exit(128 + constants.signals[signal]);
    // Node aborts if it exits on a terminal that is gone, so the signal itself ends the process.
    try {
      this.handBack();
    } finally {
      process.removeAllListeners(signal).kill(process.pid, signal);
    }
  }
}
