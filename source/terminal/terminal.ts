import { constants } from 'node:os';
import type { Size } from './app-terminal.ts';
import { ESC } from './cells.ts';
import { Input } from './input.ts';
import { inBackground } from './job.ts';
import { MOUSE_OFF, MOUSE_ON } from './mouse.ts';
import { Painter } from './painter.ts';

/** The alternate screen, no cursor, no line wrap, and marks around pasted text. */
const TAKE_OVER = `${ESC}[?1049h${ESC}[?25l${ESC}[?7l${ESC}[?2004h`;
const HAND_BACK = `${ESC}[?2004l${ESC}[?7h${ESC}[?25h${ESC}[?1049l`;
const HOME = `${ESC}[H`;
const ERASE_ROW = `${ESC}[2K`;
/** Down a row, which at the bottom scrolls. */
const NEXT_ROW = `${ESC}D`;

/** One of each kind of glyph that East Asian terminals may draw two cells wide. */
const AMBIGUOUS = '─╭█▀▒■●★→…';

const CTRL = { c: '\u0003', l: '\u000c', z: '\u001a' } as const;
/** Enter, Tab and Ctrl+U. Ink would pass any other control key off as its plain letter. */
const CONTROL_KEYS = '\r\t\u0015';
/** Every signal that would end the process and can safely be caught. No system has them all. */
const FATAL_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGINT',
  'SIGTERM',
  'SIGHUP',
  'SIGQUIT',
  'SIGBREAK',
  'SIGABRT',
  'SIGALRM',
  'SIGVTALRM',
  'SIGUSR2',
  'SIGXCPU',
  'SIGTRAP',
  'SIGSYS',
  ...(process.platform === 'linux' ? (['SIGIO', 'SIGPWR', 'SIGSTKFLT'] as const) : []),
];
const IS_POSIX = process.platform !== 'win32';
/** `kill %1` wakes a stopped job to end it. This lets that signal be heard first. */
const WAKING_MS = 20;

interface Listener {
  key(key: string, at: number): void;
  paste(text: string): void;
  resize(): void;
  /** What to leave in the terminal once it has been handed back. */
  partingLines(): readonly string[];
}

/** Owns the real terminal while the game is on it, and gives it back however the process ends. */
export class Terminal {
  /** The last resort for text from outside, when only ASCII may be written. */
  asciiOnly = false;
  private readonly listener: Listener;
  private readonly painter = new Painter();
  readonly input = new Input(process.env, {
    keys: (keys, at) => this.receive(keys, at),
    paste: (text) => this.listener.paste(text),
    write: (codes) => this.taken && process.stdout.write(codes),
  });
  private frame = '';
  private taken = false;
  private mouse = false;
  private moused = false;
  private paintQueued = false;
  private waking: NodeJS.Timeout | undefined;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  get size(): Size {
    // A terminal that has not been told its size reports 0.
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  open(): void {
    // A job started with & stops here, while a signal can still end it.
    process.stdin.setRawMode(true);
    // This runs before Node prints an uncaught error, which so stays on the screen.
    process.on('exit', () => this.handBack());
    for (const signal of FATAL_SIGNALS) {
      // One that has a listener already, as with --heapsnapshot-signal, is not fatal.
      const fatal = signal in constants.signals && process.listenerCount(signal) === 0;
      if (fatal) process.on(signal, () => this.die(signal));
    }
    if (IS_POSIX) {
      process.on('SIGTSTP', this.suspend);
      process.on('SIGCONT', () => this.wake());
      // A save over `ulimit -f` then fails like any other. Unheard, Ink would die of the signal.
      process.on('SIGXFSZ', () => {});
    }
    const hangUp = (): void => this.die('SIGHUP');
    process.stdout.on('error', hangUp).on('resize', () => {
      this.listener.resize();
      this.redraw();
    });
    this.takeOver();
    process.stdin.on('error', hangUp).on('end', hangUp);
    process.stdin.on('data', (bytes: Buffer) => this.input.receive(bytes.toString('latin1')));
    this.input.greet();
  }

  /** Draws some glyphs, asks how far they moved the cursor, and wipes them. Nothing waits for the answer. */
  measureGlyphs(measured: (wide: boolean) => void): void {
    process.stdout.write(HOME + AMBIGUOUS);
    this.input.findCursor((column) => measured(column > AMBIGUOUS.length));
    process.stdout.write(HOME + ERASE_ROW);
    this.redraw();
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

  reportMouse(wanted: boolean): void {
    if (this.taken && wanted !== this.mouse) process.stdout.write(wanted ? MOUSE_ON : MOUSE_OFF);
    this.mouse = wanted;
  }

  copy(text: string): void {
    process.stdout.write(`${ESC}]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  redraw(): void {
    this.painter.forget();
    this.show(this.frame);
  }

  /** Ends the process, as the player asked. */
  async close(): Promise<never> {
    // Reports that are on their way come before the answer, and so never reach the shell's prompt.
    if (this.moused) this.input.greet();
    await this.input.allAnswered();
    return this.exit(0);
  }

  private receive(keys: readonly string[], at: number): void {
    for (const key of keys) {
      this.moused ||= key.startsWith(`${ESC}[<`);
      // What was typed after Ctrl+Z was meant for the shell.
      if (!this.taken) return;
      if (key === CTRL.c) this.die('SIGINT');
      else if (key === CTRL.z) this.suspend();
      else if (key === CTRL.l) this.redraw();
      else if (key >= ' ' || CONTROL_KEYS.includes(key) || key.startsWith(ESC)) this.listener.key(key, at);
    }
  }

  private takeOver(): void {
    // Off and on again, because a shell resets the modes of a job that it stops behind Node's back.
    if (this.taken) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    // Where there is no alternate screen, this moves what the user had on show into the scrollback.
    if (!this.taken) process.stdout.write(TAKE_OVER + NEXT_ROW.repeat(this.size.rows - 1));
    if (this.mouse) process.stdout.write(MOUSE_ON);
    this.taken = true;
    this.redraw();
  }

  private handBack(): void {
    if (!this.taken) return;
    this.taken = false;
    // Where there is no alternate screen, the prompt then starts at the top of an empty one.
    const wipe = HOME + Array<string>(this.size.rows).fill(ERASE_ROW).join(NEXT_ROW) + HOME;
    process.stdout.write(`${this.mouse ? MOUSE_OFF : ''}${ESC}[m${wipe}${HAND_BACK}`);
    if (!IS_POSIX || !inBackground()) process.stdin.setRawMode(false);
  }

  private readonly suspend = (): void => {
    if (!IS_POSIX) return;
    this.handBack();
    process.stdin.pause();
    process.off('SIGTSTP', this.suspend);
    // The whole job stops, `npm start` included. This returns on `fg`, or at once with no shell.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.wake();
  };

  private wake(): void {
    clearTimeout(this.waking);
    this.waking = setTimeout(() => {
      // After `bg` there is nothing to do but wait for `fg`.
      if (inBackground()) return this.suspend();
      this.takeOver();
      process.stdin.resume();
      // A stopped job is not told of resizes.
      process.kill(process.pid, 'SIGWINCH');
    }, WAKING_MS);
  }

  private exit(code: number): never {
    // The last listener, so the terminal is back, and a game has had its last try at saving.
    process.on('exit', () => {
      // Not the stream, of which an exiting Bun may flush only the first write.
      for (const line of this.listener.partingLines()) console.log(line);
    });
    return process.exit(code);
  }

  private die(signal: NodeJS.Signals): void {
    const code = 128 + constants.signals[signal];
    if (!IS_POSIX || (signal !== 'SIGHUP' && !inBackground())) this.exit(code);
    // Node's own exit resets the terminal: it aborts if that is gone, and upsets a shell that has it.
    try {
      process.emit('exit', code);
    } finally {
      process.removeAllListeners(signal).kill(process.pid, signal);
    }
  }
}
