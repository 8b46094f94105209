import type { Environment } from './abilities.ts';
import { ESC } from './cells.ts';
import { KeySplitter } from './keys.ts';
import { Keyboard } from './layouts.ts';

/** How long a lone ESC waits for more, on a terminal that answers no questions. */
const ESCAPE_MS = 30;
/** How long an answer may take, and a first answer, which may never come. */
const ANSWER_MS = 1000;
const FIRST_ANSWER_MS = 300;

const BACKSPACE = '\x7f';

const ARE_YOU_THERE = `${ESC}[5n`;
const WHERE_IS_THE_CURSOR = `${ESC}[6n`;

interface Listener {
  /** The keys of one read, and when it was. */
  keys(keys: readonly string[], at: number): void;
  write(codes: string): void;
  /** Only its printable ASCII and its line breaks. */
  paste?(text: string): void;
}

/** All that the terminal sends: keys, and its answers to the game's questions. */
export class Input {
  /** Words are being typed, so the layout must not turn an apostrophe into a digit. */
  asText = false;
  private readonly listener: Listener;
  private readonly keyboard: Keyboard;
  private readonly splitter = new KeySplitter(
    (report) => this.hear(report),
    (bytes) => this.listener.paste?.(bytes.replace(/\r\n?/g, '\n').replace(/[^ -~\n]/g, ' ')),
  );
  private onCursor: ((column: number) => void) | undefined;
  private onAnswered: (() => void) | undefined;
  private answers = false;
  private unanswered = 0;
  private askedAt = 0;
  private waiting: NodeJS.Timeout | undefined;

  constructor(env: Environment, listener: Listener) {
    this.keyboard = new Keyboard(env);
    this.listener = listener;
  }

  /** `bytes` holds one character for each byte. */
  receive(bytes: string): void {
    clearTimeout(this.waiting);
    const now = performance.now();
    const keys = this.splitter.push(bytes, now);
    if (this.splitter.undecided) {
      // The answer queues behind the rest of a sequence, so it tells Esc from one on any link.
      if (this.answers) this.ask(ARE_YOU_THERE);
      this.waiting = setTimeout(
        () => this.listener.keys(this.splitter.settleEscape(), performance.now()),
        this.answers ? ANSWER_MS : ESCAPE_MS,
      );
    }
    this.listener.keys(
      keys.flatMap((key) => this.named(key)),
      now,
    );
  }

  /** Learns whether the terminal answers at all. */
  greet(): void {
    this.ask(ARE_YOU_THERE);
  }

  /** Columns count from 0. A terminal may never say. */
  findCursor(found: (column: number) => void): void {
    this.onCursor = found;
    this.ask(WHERE_IS_THE_CURSOR);
  }

  /** Waits for answers that are on their way, which would otherwise be typed at the shell's prompt. */
  allAnswered(): Promise<void> {
    const left = this.askedAt + (this.answers ? ANSWER_MS : FIRST_ANSWER_MS) - performance.now();
    if (this.unanswered === 0 || left <= 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.onAnswered = resolve;
      setTimeout(resolve, left);
    });
  }

  private named(key: string): string[] {
    if (key.startsWith(ESC)) return [key];
    if (key === BACKSPACE || key === '\b') return [BACKSPACE];
    // An accent comes off its letter, and any other script is dropped.
    return this.asText
      ? [...key.normalize('NFKD')].filter((part) => part < BACKSPACE)
      : this.keyboard.keysFor(key);
  }

  private ask(question: string): void {
    this.unanswered++;
    this.askedAt = performance.now();
    this.listener.write(question);
  }

  private hear(report: string): void {
    // F3 with a modifier looks like an answer.
    if (this.unanswered === 0) return;
    const column = /;(\d+)R/.exec(report)?.[1];
    if (column === undefined) this.answers = true;
    else this.onCursor?.(Number(column) - 1);
    if (--this.unanswered === 0) this.onAnswered?.();
  }
}
