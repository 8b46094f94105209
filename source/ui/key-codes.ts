import { ESC } from '../terminal/cells.ts';
import { ESCAPE_KEY } from '../terminal/sequences.ts';

export const KEY_CODES = { up: `${ESC}[A`, down: `${ESC}[B`, right: `${ESC}[C`, left: `${ESC}[D` } as const;

const NAMED: Readonly<Record<string, string>> = {
  Enter: '\r',
  'Tap twice': '\r',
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

/**
 * The key that a click on a footer's label presses. In a pair such as `PgUp/PgDn` or `←→`, `column` says
 * which half was clicked.
 */
export function keyAt(label: string, column: number): string {
  const [first = label, second = first] = /^[↑←]/.test(label) ? [...label] : label.split('/');
  const name = column < first.length ? first : second;
  return NAMED[name] ?? name;
}
