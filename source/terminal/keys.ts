import { ESC } from './cells.ts';

/** Ink waits a tick on a bare ESC, but takes this spelling of the key at once. */
export const ESCAPE_KEY = `${ESC}[27u`;

const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/** How long the rest of a sequence may take, in ms. Only a lone ESC is a key, so only it must be quick. */
const PATIENCE = { escape: 30, sequence: 500, paste: 3000 } as const;

/** What follows ESC for each key the game uses, and the one spelling that Ink is given. */
const SPELLINGS: readonly (readonly [key: string, ...spellings: string[]])[] = [
  [`${ESC}[A`, '[A', 'OA'],
  [`${ESC}[B`, '[B', 'OB'],
  [`${ESC}[C`, '[C', 'OC'],
  [`${ESC}[D`, '[D', 'OD'],
  [`${ESC}[H`, '[H', 'OH', '[1~', '[7~'],
  [`${ESC}[F`, '[F', 'OF', '[4~', '[8~'],
  [`${ESC}[5~`, '[5~'],
  [`${ESC}[6~`, '[6~'],
  [ESCAPE_KEY, '[27u'],
  ['\r', 'OM'],
];

/** After ESC: an old-style mouse report, a console function key, CSI, SS3, a string, a character set. */
const WHOLE = new RegExp(
  `^(?:\\[M[^]{3}|\\[\\[[A-E]|\\[(?![M[])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|[\\]P_^X][ -\xff]*(?:\x07|${ESC}\\\\)|[()*#%][0-~])`,
);
const UNFINISHED = new RegExp(
  `^(?:\\[M[^]*|\\[\\[|\\[[0-?]*[ -/]*|O[0-9;]*|[\\]P_^X][ -\xff]*${ESC}?|[()*#%])?$`,
);
/** The start of a sequence that something else has interrupted. */
const BROKEN = /^(?:\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^X][ -\xff]*)/;

/** Splits the terminal's bytes into the keys that the game knows, and drops everything else. */
export class KeySplitter {
  private pending = '';
  private pasting = false;
  private afterReturn = false;

  /** How long to wait for more before calling `giveUp`, if something is unfinished. */
  get patience(): number | undefined {
    if (this.pasting) return PATIENCE.paste;
    if (this.pending === '') return undefined;
    return this.pending === ESC ? PATIENCE.escape : PATIENCE.sequence;
  }

  /** `bytes` holds one character for each byte. */
  push(bytes: string): string[] {
    const keys: string[] = [];
    this.pending += bytes;
    while (this.pending !== '') {
      const taken = this.pasting ? this.skipPaste() : this.take(keys);
      if (taken === 0) break;
      this.pending = this.pending.slice(taken);
    }
    return keys;
  }

  giveUp(): string[] {
    const keys = this.pending === ESC && !this.pasting ? [ESCAPE_KEY] : [];
    this.pending = '';
    this.pasting = false;
    return keys;
  }

  private skipPaste(): number {
    const end = this.pending.indexOf(PASTE_END);
    if (end < 0) return Math.max(0, this.pending.length - PASTE_END.length);
    this.pasting = false;
    return end + PASTE_END.length;
  }

  /** Takes a key or a sequence from the front, and says how many bytes that was. */
  private take(keys: string[]): number {
    const byte = this.pending.charAt(0);
    const secondHalfOfCrlf = byte === '\n' && this.afterReturn;
    this.afterReturn = byte === '\r';
    if (byte !== ESC) {
      if (byte < '\x7f' && !secondHalfOfCrlf) keys.push(byte === '\n' ? '\r' : byte);
      return 1;
    }

    const rest = this.pending.slice(1);
    const whole = WHOLE.exec(rest)?.[0];
    if (whole) {
      const key = SPELLINGS.find((spellings) => spellings.includes(whole, 1))?.[0];
      if (key) keys.push(key);
      this.pasting = ESC + whole === PASTE_START;
      return 1 + whole.length;
    }
    if (UNFINISHED.test(rest)) return 0;
    const broken = BROKEN.exec(rest)?.[0];
    if (broken) return 1 + broken.length;
    // Esc and then another key, typed in one burst.
    keys.push(ESCAPE_KEY);
    return 1;
  }
}
