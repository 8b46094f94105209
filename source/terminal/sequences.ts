import { ESC } from './cells.ts';
import { FOCUS_GAINED, FOCUS_LOST } from './focus.ts';
import { mouseReportOf } from './mouse.ts';

/** The Esc key in the kitty protocol's spelling. Ink takes this at once, but would wait a tick after a bare ESC. */
export const ESCAPE_KEY = `${ESC}[27u`;

/**
 * Each row is a key as Ink is given it, then the sequences (without their ESC) that terminals send for that key.
 * They differ between terminals, for a keypad in application mode, and under the kitty keyboard protocol.
 */
const SPELLINGS: readonly (readonly [key: string, ...spellings: string[]])[] = [
  [`${ESC}[A`, '[A', 'OA', '[57419u'],
  [`${ESC}[B`, '[B', 'OB', '[57420u'],
  [`${ESC}[C`, '[C', 'OC', '[57418u'],
  [`${ESC}[D`, '[D', 'OD', '[57417u'],
  [`${ESC}[H`, '[H', 'OH', '[1~', '[7~', '[57423u'],
  [`${ESC}[F`, '[F', 'OF', '[4~', '[8~', '[57424u'],
  [`${ESC}[5~`, '[5~', '[57421u'],
  [`${ESC}[6~`, '[6~', '[57422u'],
  [`${ESC}[Z`, '[Z'],
  ['\t', '[9u'],
  [ESCAPE_KEY, '[27u'],
  ['\r', 'OM', '[13u', '[57414u'],
  ['+', 'Ok', '[57413u'],
  ['-', 'Om', '[57412u'],
  ['=', 'OX', '[57415u'],
  ...[...'pqrstuvwxy'].map((letter, digit) => [`${digit}`, `O${letter}`, `[${57399 + digit}u`] as const),
];

const SHIFT = 1;
const CTRL = 4;
/** The modifier bits of Caps Lock and Num Lock, which never change what a key means to the game. */
const LOCKS = 64 | 128;
const RELEASE = '3';
/** The first of kitty's numbers for keys that type no character. */
const PRIVATE_USE = 0xe000;

/**
 * Matches a key with modifiers. The groups are its number, its number with Shift, the modifiers, the kind of event
 * and the final letter.
 */
const WITH_MODIFIERS = /^\[(\d+)(?::(\d*)(?::\d+)?)?(?:;(\d*)(?::(\d))?(?:;[\d:]+)?)?([u~A-DFH])$/;
/** Matches a key in xterm's modifyOtherKeys format, whose number is that of the character after Shift is applied. */
const OTHER_KEY = /^\[27;(\d+);(\d+)~$/;

function spelled(sequence: string): string | undefined {
  return SPELLINGS.find((spellings) => spellings.includes(sequence, 1))?.[0];
}

function character(code: number): string | undefined {
  return code >= 32 && code < PRIVATE_USE ? String.fromCharCode(code) : undefined;
}

/**
 * The key that a whole escape sequence stands for, given the part after its ESC. Most keys with a modifier give
 * undefined. Mouse and focus reports are passed on unchanged.
 */
export function keyOfSequence(sequence: string): string | undefined {
  const whole = ESC + sequence;
  if (mouseReportOf(whole) || whole === FOCUS_GAINED || whole === FOCUS_LOST) return whole;
  const parts = WITH_MODIFIERS.exec(sequence.replace(OTHER_KEY, '[$2:$2;$1u'));
  if (!parts) return spelled(sequence);
  const [, code, shifted, modifiers, event, final = ''] = parts;
  if (event === RELEASE) return undefined;
  const held = (Number(modifiers || 1) - 1) & ~LOCKS;
  const typed = final === 'u' ? character(Number(code)) : undefined;
  if (held === 0)
    return typed ?? spelled(code === '1' && /[A-H]/.test(final) ? `[${final}` : `[${code}${final}`);
  if (!typed) return undefined;
  if (held === SHIFT && shifted) return character(Number(shifted));
  if (held === SHIFT) return /\p{L}/u.test(typed) && typed < '\x7f' ? typed : undefined;
  return held === CTRL && 'cluz'.includes(typed) ? String.fromCharCode(Number(code) & 0x1f) : undefined;
}
