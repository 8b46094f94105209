import type { Environment } from './abilities.ts';
import type { Rgb } from './app-terminal.ts';
import { backgroundIn, WHAT_IS_THE_BACKGROUND } from './background.ts';
import { ESC } from './cells.ts';
import { KeySplitter } from './keys.ts';
import { Keyboard } from './layouts.ts';

/** How long a lone ESC waits for more, on a terminal that answers no questions. */
const ESCAPE_MS = 30;
/**
 * How long to wait for the terminal to answer a question. The first wait is shorter, as some terminals never
 * answer.
 */
const ANSWER_MS = 1000;
const FIRST_ANSWER_MS = 300;

const BACKSPACE = '\x7f';

const ARE_YOU_THERE = `${ESC}[5n`;
const WHERE_IS_THE_CURSOR = `${ESC}[6n`;

interface Listener {
  /** Receives the keys that came in one read, and the time of that read. */
  keys(keys: readonly string[], at: number): void;
  write(codes: string): void;
  /** Receives pasted text, reduced to printable ASCII and line breaks. */
  paste?(text: string): void;
}

/** Reads all that the terminal sends: keys, pasted text, and answers to the game's questions. */
export class Input {
  /** True while text is being typed, when a French layout must not turn an apostrophe into the digit on its key. */
  asText = false;
  private readonly listener: Listener;
  private readonly keyboard: Keyboard;
  private readonly splitter = new KeySplitter(
    (report) => this.hear(report),
    (bytes) => this.listener.paste?.(bytes.replace(/\r\n?/g, '\n').replace(/[^ -~\n]/g, ' ')),
  );
  private onCursor: ((column: number) => void) | undefined;
  private onBackground: ((background: Rgb) => void) | undefined;
  /** True from the question about the background until its answer has come, or is known not to be coming. */
  private backgroundDue = false;
  private onAnswered: (() => void) | undefined;
  private answers = false;
  private unanswered = 0;
  private askedAt = 0;
  private waiting: NodeJS.Timeout | undefined;

  constructor(env: Environment, listener: Listener) {
    this.keyboard = new Keyboard(env);
    this.listener = listener;
  }

  /** Takes one read from the terminal. `bytes` holds one character for each byte. */
  receive(bytes: string): void {
    clearTimeout(this.waiting);
    const now = performance.now();
    const keys = this.splitter.push(bytes, now);
    if (this.splitter.undecided) {
      // If the ESC began a sequence, the rest of it arrives before the terminal's answer. So an ESC that is
      // followed directly by the answer was the Esc key, however slow the connection.
      if (this.answers) this.ask(ARE_YOU_THERE);
      // While the background is due, the ESC may begin that answer, so only the next bytes can settle it.
      if (!(this.answers && this.backgroundDue))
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

  /** Asks for the terminal's status, to learn whether this terminal answers questions at all. */
  greet(): void {
    this.ask(ARE_YOU_THERE);
  }

  /** Asks for the cursor's column, counted from 0. `found` is never called if the terminal does not answer. */
  findCursor(found: (column: number) => void): void {
    this.onCursor = found;
    this.ask(WHERE_IS_THE_CURSOR);
  }

  /** Asks for the background colour. `found` is never called if the terminal does not answer. */
  findBackground(found: (background: Rgb) => void): void {
    this.onBackground = found;
    this.backgroundDue = true;
    // Many terminals ignore the first question and answer the second. Answers come in order, so the second
    // answer shows that the first is not coming.
    this.ask(WHAT_IS_THE_BACKGROUND + ARE_YOU_THERE);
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
    // In text, a letter loses its accent, and a character of any script but Latin is dropped.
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
    if (report.startsWith(']')) {
      const background = backgroundIn(report);
      this.backgroundDue = false;
      if (background) this.onBackground?.(background);
      return;
    }
    // F3 with a modifier looks like a cursor report, so a report counts only while a question is open.
    if (this.unanswered === 0) return;
    const column = /;(\d+)R/.exec(report)?.[1];
    if (column === undefined) this.answers = true;
    else this.onCursor?.(Number(column) - 1);
    if (--this.unanswered > 0) return;
    this.backgroundDue = false;
    this.onAnswered?.();
  }
}
