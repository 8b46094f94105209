import { mayBeBackgroundAnswer } from './background.ts';
import { ESC } from './cells.ts';
import { ESCAPE_KEY, keyOfSequence } from './sequences.ts';

export { ESCAPE_KEY };

// The Windows console under Node 20 does not mark a paste, so a paste there counts as typing.
const PASTE_START = '[200~';
const PASTE_END = `${ESC}[201~`;

/** A key that comes within this time of an ESC is Alt with that key, since no hand types so fast. */
const ALT_MS = 150;
/** How long an unfinished sequence may swallow typing. Alt+[ looks like the start of a sequence that never ends. */
const SEQUENCE_MS = 2000;
/** A paste whose end was lost is over after this much silence. */
const PASTE_MS = 3000;
/** The most characters kept of a paste, which is enough for a code and the message around it. */
const LONGEST_PASTE = 16_000;

/**
 * Matches a complete sequence after its ESC: an old-style mouse report, a function key of Linux or rxvt, a CSI or
 * SS3 sequence, a control string, or a choice of character set.
 */
const WHOLE = new RegExp(
  `^(?:\\[M[^]{3}|\\[\\[[A-E]|\\[\\d+\\$|\\[(?![M[])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|\\]11;[ -~]*\xc2?\x9c|[\\]P_^X][ -\xff]*(?:\x07|${ESC}\\\\)|[()*#%][0-~])`,
);
const UNFINISHED = new RegExp(
  `^(?:\\[M[^]*|\\[\\[|\\[[0-?]*[ -/]*|O[0-9;]*|[\\]P_^X][ -\xff]*${ESC}?|[()*#%])?$`,
);
/** Matches the start of a sequence that other input has interrupted. */
const BROKEN = /^(?:\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^X][ -\xff]*)/;
/** Matches the terminal's answers to the game's questions: the cursor's position, the status and the background. */
const REPORT = /^(?:\[(?:\d+;\d+R|0n)$|\]11;)/;

const UTF8 = /^(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;
const UNFINISHED_UTF8 = /^[\xc2-\xf4][\x80-\xbf]{0,2}$/;
/** A terminal in 8-bit mode starts a sequence with one character in place of two. */
const EIGHT_BIT: Readonly<Record<string, string>> = { '\x9b': '[', '\x8f': 'O', '\x9d': ']' };

function decodeUtf8(bytes: string): string {
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** The first character and its length in bytes. Undefined if some of its bytes have yet to arrive. */
function firstCharacter(bytes: string): readonly [character: string, length: number] | undefined {
  const encoded = UTF8.exec(bytes)?.[0];
  if (encoded) return [decodeUtf8(encoded), encoded.length];
  if (UNFINISHED_UTF8.test(bytes)) return undefined;
  const byte = bytes.charAt(0);
  return [byte < '\x80' || byte in EIGHT_BIT ? byte : '', 1];
}

/**
 * Splits the terminal's bytes into characters and the keys that the game knows, and drops
 * everything else. A slow link may cut a sequence anywhere, so a pause alone never ends one.
 */
export class KeySplitter {
  private readonly report: (sequence: string) => void;
  private readonly paste: (bytes: string) => void;
  private pending = '';
  private pasted = '';
  /** When the first and the last of the pending bytes came. */
  private firstAt = 0;
  private lastAt = 0;
  /**
   * True if the pending ESC has been passed on as the Esc key. It is kept in case the rest of a sequence arrives
   * late.
   */
  private spent = false;
  private pasting = false;
  private afterReturn = false;

  constructor(report: (sequence: string) => void = () => {}, paste: (bytes: string) => void = () => {}) {
    this.paste = paste;
    this.report = report;
  }

  /** True if an ESC has come with nothing after it. If nothing follows, call `settleEscape`. */
  get undecided(): boolean {
    return !this.pasting && (this.pending === ESC + ESC || (this.pending === ESC && !this.spent));
  }

  /**
   * Takes one read and returns the keys that it completes. `bytes` holds one character for each byte, and `now` is
   * in milliseconds.
   */
  push(bytes: string, now: number): string[] {
    if (this.isStale(bytes, now)) {
      this.drop(this.pending.length);
      this.pasting = false;
      this.pasted = '';
    }
    if (this.pending === '' || this.pending === ESC) this.firstAt = now;
    this.lastAt = now;
    this.pending += bytes;
    const keys: string[] = [];
    for (let before = ''; this.pending !== '' && this.pending !== before; ) {
      before = this.pending;
      if (this.pasting) this.takePaste();
      else if (this.pending.startsWith(ESC)) this.takeSequence(keys);
      else this.takeCharacter(keys);
      if (this.pending.length < before.length) this.firstAt = now;
    }
    return keys;
  }

  settleEscape(): string[] {
    if (!this.undecided) return [];
    this.pending = ESC;
    this.spent = true;
    return [ESCAPE_KEY];
  }

  private isStale(bytes: string, now: number): boolean {
    if (this.pasting) return now - this.lastAt > PASTE_MS;
    if (this.pending === ESC) return this.spent && now - this.lastAt > ALT_MS && !this.mayContinue(bytes);
    return now - this.firstAt > SEQUENCE_MS && !this.mayContinue(bytes);
  }

  /** Whether bytes that come late look more like the rest of a sequence than like typing. */
  private mayContinue(bytes: string): boolean {
    if (this.pending === ESC && /^[[O\]P]/.test(bytes)) return true;
    if (!this.pending.startsWith(ESC)) return true;
    // The answer about the background is full of digits, each of which would pick an option.
    if (mayBeBackgroundAnswer(this.pending + bytes)) return true;
    return bytes.length > 1 && WHOLE.test(this.pending.slice(1) + bytes);
  }

  private drop(count: number): void {
    this.pending = this.pending.slice(count);
    this.spent = false;
  }

  private takePaste(): void {
    const end = this.pending.indexOf(PASTE_END);
    this.pasting = end < 0;
    const length = end < 0 ? Math.max(0, this.pending.length - PASTE_END.length) : end;
    this.pasted = (this.pasted + this.pending.slice(0, length)).slice(0, LONGEST_PASTE);
    this.drop(end < 0 ? length : end + PASTE_END.length);
    if (this.pasting) return;
    this.paste(this.pasted);
    this.pasted = '';
  }

  private takeCharacter(keys: string[]): void {
    const [character, length] = firstCharacter(this.pending) ?? [];
    if (character === undefined || length === undefined) return;
    const secondHalfOfCrlf = character === '\n' && this.afterReturn;
    this.afterReturn = character === '\r';
    this.drop(length);
    if (character in EIGHT_BIT) this.pending = ESC + EIGHT_BIT[character] + this.pending;
    else if (character !== '' && !secondHalfOfCrlf) keys.push(character === '\n' ? '\r' : character);
  }

  private takeSequence(keys: string[]): void {
    this.afterReturn = false;
    // Some terminals put a second ESC in front of a sequence to say that Alt is down.
    const start = this.pending.startsWith(ESC + ESC) ? 2 : 1;
    const rest = this.pending.slice(start);
    const whole = WHOLE.exec(rest)?.[0];
    if (whole && REPORT.test(whole)) {
      // An answer never comes in the middle of a key, so an ESC before it was Esc.
      if (start === 2 && !this.spent) keys.push(ESCAPE_KEY);
      const after = rest.slice(whole.length);
      this.spent = start === 2;
      this.pending = this.spent ? ESC + after : after;
      this.report(whole);
    } else if (whole) {
      const key = start === 1 ? keyOfSequence(whole) : undefined;
      // The ESC was already passed on as Esc, and may have changed the screen. So the late sequence may be an
      // arrow, but not a digit or Enter.
      if (key && (!this.spent || key.startsWith(ESC))) keys.push(key);
      this.pasting = whole === PASTE_START;
      this.drop(start + whole.length);
    } else if (rest.startsWith(ESC)) {
      // Of three ESCs in a row, the first can only be the Esc key.
      if (!this.spent) keys.push(ESCAPE_KEY);
      this.drop(1);
    } else if (!UNFINISHED.test(rest)) {
      this.takeAltKey(start, rest);
    }
  }

  private takeAltKey(start: number, rest: string): void {
    const length = BROKEN.exec(rest)?.[0].length ?? firstCharacter(rest)?.[1];
    if (length === undefined) return;
    this.afterReturn = rest.startsWith('\r');
    // Control keys such as Ctrl+C get through, whatever came before them.
    this.drop(start + (rest < ' ' && !/^[\r\n]/.test(rest) ? 0 : length));
  }
}
