import { ESC } from '../terminal/cells.ts';
import { ESCAPE_KEY } from '../terminal/sequences.ts';

export const KEY_CODES = { up: `${ESC}[A`, down: `${ESC}[B`, right: `${ESC}[C`, left: `${ESC}[D` } as const;

const NAMED: Readonly<Record<string, string>> = {
  Enter: '\r',
  Space: ' ',
  Tab: '\t',
  Esc: ESCAPE_KEY,
  'Ctrl+U': '\u0015',
  PgUp: `${ESC}[5~`,
  PgDn: `${ESC}[6~`,
  Home: `${ESC}[H`,
  End: `${ESC}[F`,
  Up: KEY_CODES.up,
  Down: KEY_CODES.down,
  '↑': KEY_CODES.up,
  '↓': KEY_CODES.down,
  '←': KEY_CODES.left,
  '→': KEY_CODES.right,
};

/** Two keys that share a hint in the footer, such as `PgUp/PgDn`. */
export interface KeyPair {
  readonly first: string;
  readonly between: string;
  readonly second: string;
  /** The words of each key's button on a touch screen. A pair has no buttons if a swipe does its work. */
  readonly buttons?: readonly [first: string, second: string];
}

export function keyPair(first: string, second: string, between = '/'): KeyPair {
  return { first, between, second };
}

export function withButtons(pair: KeyPair, first: string, second: string): KeyPair {
  return { ...pair, buttons: [first, second] };
}

export function keyLabel(keys: string | KeyPair): string {
  return typeof keys === 'string' ? keys : keys.first + keys.between + keys.second;
}

/** The code that a click on a hint presses. A click on a pair presses its second key, unless it is on the first. */
export function keyAt(keys: string | KeyPair, column: number): string {
  if (typeof keys === 'string') return NAMED[keys] ?? keys;
  return keyAt(column < keys.first.length ? keys.first : keys.second, 0);
}
