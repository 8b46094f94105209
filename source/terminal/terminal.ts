import { constants } from 'node:os';
import type { Rgb, Size } from './app-terminal.ts';
import { ESC } from './cells.ts';
import { FOCUS_GAINED } from './focus.ts';
import { Input } from './input.ts';
import { inBackground } from './job.ts';
import { MOUSE_OFF, MOUSE_ON } from './mouse.ts';
import { Painter } from './painter.ts';

/** Switches to the alternate screen, hides the cursor, turns line wrap off, and has pasted text marked. */
const TAKE_OVER = `${ESC}[?1049h${ESC}[?25l${ESC}[?7l${ESC}[?2004h`;
const HAND_BACK = `${ESC}[?2004l${ESC}[?7h${ESC}[?25h${ESC}[?1049l`;
const HOME = `${ESC}[H`;
const ERASE_ROW = `${ESC}[2K`;
/** Moves the cursor down a row, and scrolls if it is at the bottom. */
const NEXT_ROW = `${ESC}D`;

/** A sample of each kind of glyph that East Asian terminals may draw two cells wide. */
const AMBIGUOUS = '─╭█▀▒■●★→…';

const CTRL = { c: '\u0003', l: '\u000c', z: '\u001a' } as const;
/** The control keys that the app gets: Enter, Tab and Ctrl+U. Ink would report any other as its plain letter. */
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
/**
 * How long a woken job waits before it takes the terminal. `kill %1` wakes a job only to end it, and that signal
 * must be handled first.
 */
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
  /**
   * When true, each character outside ASCII is drawn as a dot. This catches outside text, such as a path, that the
   * theme cannot reword.
   */
  asciiOnly = false;
  private readonly listener: Listener;
  private readonly painter = new Painter();
  readonly input = new Input(process.env, {
    keys: (keys, at) => this.receive(keys, at),
    paste: (text) => this.listener.paste(text),
    write: (codes) => this.taken && process.stdout.write(codes),
  });
  private onBackground: ((background: Rgb) => void) | undefined;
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
    // A job started with & is stopped by this call. The call comes before the signal handlers, so that a signal
    // can still end the job.
    process.stdin.setRawMode(true);
    // The exit handler runs before Node prints an uncaught error, so the error is printed on the normal screen and
    // stays there.
    process.on('exit', () => this.handBack());
    for (const signal of FATAL_SIGNALS) {
      // A signal that has a listener already, as with --heapsnapshot-signal, is not fatal.
      const fatal = signal in constants.signals && process.listenerCount(signal) === 0;
      if (fatal) process.on(signal, () => this.die(signal));
    }
    if (IS_POSIX) {
      process.on('SIGTSTP', this.suspend);
      process.on('SIGCONT', () => this.wake());
      // With SIGXFSZ handled, a save that exceeds `ulimit -f` fails like any other. Unhandled, the signal would
      // end the game.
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

  /**
   * Asks for the background colour. Nothing waits for the answer. The player may change the terminal's theme, so
   * a terminal that has answered is asked again on Ctrl+L and when the window gets the focus back.
   */
  watchBackground(found: (background: Rgb) => void): void {
    this.input.findBackground((background) => {
      this.onBackground = found;
      found(background);
    });
  }

  /** Queues a frame for painting. Of the frames that come in one burst, only the last is painted. */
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
    // Mouse reports may still be on their way. They arrive before the answer to a new question, so waiting for
    // that answer keeps them off the shell's prompt.
    if (this.moused) this.input.greet();
    await this.input.allAnswered();
    return this.exit(0);
  }

  private receive(keys: readonly string[], at: number): void {
    for (const key of keys) {
      this.moused ||= key.startsWith(`${ESC}[<`);
      // What was typed after Ctrl+Z was meant for the shell.
      if (!this.taken) return;
      if (this.onBackground && (key === CTRL.l || key === FOCUS_GAINED))
        this.input.findBackground(this.onBackground);
      if (key === CTRL.c) this.die('SIGINT');
      else if (key === CTRL.z) this.suspend();
      else if (key === CTRL.l) this.redraw();
      else if (key >= ' ' || CONTROL_KEYS.includes(key) || key.startsWith(ESC)) this.listener.key(key, at);
    }
  }

  private takeOver(): void {
    // Raw mode is turned off and on again, because a shell resets the modes of a stopped job without Node's
    // knowledge.
    if (this.taken) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    // On a terminal with no alternate screen, the scrolling moves the user's text safely into the scrollback.
    if (!this.taken) process.stdout.write(TAKE_OVER + NEXT_ROW.repeat(this.size.rows - 1));
    if (this.mouse) process.stdout.write(MOUSE_ON);
    this.taken = true;
    this.redraw();
  }

  private handBack(): void {
    if (!this.taken) return;
    this.taken = false;
    // On a terminal with no alternate screen, wiping leaves the prompt at the top of an empty screen.
    const wipe = HOME + Array<string>(this.size.rows).fill(ERASE_ROW).join(NEXT_ROW) + HOME;
    process.stdout.write(`${this.mouse ? MOUSE_OFF : ''}${ESC}[m${wipe}${HAND_BACK}`);
    if (!IS_POSIX || !inBackground()) process.stdin.setRawMode(false);
  }

  private readonly suspend = (): void => {
    if (!IS_POSIX) return;
    this.handBack();
    process.stdin.pause();
    process.off('SIGTSTP', this.suspend);
    // The signal stops the whole job, `npm start` included. The call returns on `fg`, or at once if there is no
    // shell.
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
    // This exit listener is added last, so it runs after the terminal is restored and the game has had its last
    // try at saving.
    process.on('exit', () => {
      // console.log is used because an exiting Bun may flush only the first write to process.stdout.
      for (const line of this.listener.partingLines()) console.log(line);
    });
    return process.exit(code);
  }

  private die(signal: NodeJS.Signals): void {
    const code = 128 + constants.signals[signal];
    if (!IS_POSIX || (signal !== 'SIGHUP' && !inBackground())) this.exit(code);
    // Node's own exit resets the terminal. That aborts if the terminal is gone, and upsets a shell that is using
    // it. So run the exit handlers here, and die of the signal instead.
    try {
      process.emit('exit', code);
    } finally {
      process.removeAllListeners(signal).kill(process.pid, signal);
    }
  }
}
