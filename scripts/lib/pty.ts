import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

const ESC = '\u001b';
export const KEY = {
  up: `${ESC}[A`,
  down: `${ESC}[B`,
  right: `${ESC}[C`,
  left: `${ESC}[D`,
  pageUp: `${ESC}[5~`,
  pageDown: `${ESC}[6~`,
  home: `${ESC}[H`,
  end: `${ESC}[F`,
  /** Spelled out, because a bare ESC and the next key in one write would be Alt and that key. */
  escape: `${ESC}[27u`,
  enter: '\r',
  redraw: '\u000c',
} as const;

export const FRAME_END = `${ESC}[?2026l`;
/** Only a failure ever waits this long. */
const PATIENCE_MS = 45_000;

interface PtyOptions {
  readonly home: string;
  readonly columns?: number;
  readonly rows?: number;
  /** Whether the terminal answers questions, as nearly all do. */
  readonly answers?: boolean;
  readonly env?: Readonly<Record<string, string>>;
}

interface Exit {
  readonly exitCode: number;
  readonly signal?: number;
}

/** The same surroundings on every machine, whatever the caller's own terminal and locale. */
export function cleanEnv(home: string): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '',
    HOME: home,
    MONSTER_MASHER_HOME: home,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
  };
}

export function emulator(columns: number, rows: number): xterm.Terminal {
  return new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
}

/** A program in a real pseudo-terminal, and the screen that a user would see. */
export class Pty {
  readonly terminal: xterm.Terminal;
  readonly child: IPty;
  readonly exited: Promise<Exit>;
  /** All that the program has written and the screen has taken in. */
  output = '';
  private ended = false;
  private wake: (() => void) | undefined;

  constructor(
    file: string,
    args: readonly string[],
    { home, columns = 80, rows = 24, env, answers = true }: PtyOptions,
  ) {
    this.terminal = emulator(columns, rows);
    this.child = spawn(file, [...args], {
      cols: columns,
      rows,
      cwd: home,
      env: { ...cleanEnv(home), ...env },
    });
    if (answers) this.terminal.onData((answer) => !this.ended && this.child.write(answer));
    this.child.onData((data) =>
      this.terminal.write(data, () => {
        this.output += data;
        this.wake?.();
      }),
    );
    this.exited = new Promise((resolve) => {
      this.child.onExit((exit) =>
        this.terminal.write('', () => {
          this.ended = true;
          this.wake?.();
          resolve(exit);
        }),
      );
    });
  }

  static game(args: readonly string[], options: PtyOptions): Pty {
    return new Pty(process.execPath, [CLI, ...args], options);
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) =>
        active
          .getLine(active.baseY + row)
          ?.translateToString(true, 0, this.terminal.cols)
          .trimEnd() ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  send(keys: string): void {
    this.child.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  /** Waits for something to be on the screen or to be true, and never for a length of time. */
  async until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const holds = (): boolean => {
      if (typeof wanted === 'function') return wanted();
      const midFrame = this.output.lastIndexOf(`${ESC}[?2026h`) > this.output.lastIndexOf(FRAME_END);
      return !midFrame && (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    };
    const deadline = Date.now() + PATIENCE_MS;
    while (!holds()) {
      if (this.ended || Date.now() > deadline)
        throw new Error(`Never saw ${wanted}. The screen:\n${this.text}`);
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, 50);
        this.wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  /** Waits for a frame that repaints the last row from scratch, as only a whole frame does. */
  async repainted(cause: () => void): Promise<void> {
    const from = this.output.length;
    cause();
    await this.until(
      () =>
        this.output.includes(`${ESC}[${this.terminal.rows};1H${ESC}[2K`, from) &&
        this.output.endsWith(FRAME_END),
    );
  }

  /** Types keys, and waits until the game has dealt with every one. */
  press(keys: string): Promise<void> {
    return this.repainted(() => this.send(keys + KEY.redraw));
  }

  async kill(signal = 'SIGKILL'): Promise<Exit> {
    if (!this.ended) this.child.kill(signal);
    return this.exited;
  }
}
