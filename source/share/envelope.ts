// The text of a code: `MM`, the version, the length, a number and a checksum. A code has only letters and digits,
// since chat programs take `_` for italics, and break lines and selections at `-`.
import { Refusal } from '../engine/refusal.ts';
import { quote } from '../text/outside.ts';

const VERSION = 1;
const MARK = 'MM';
const HEAD = `${MARK}${VERSION}`;
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(ALPHABET.length);
const LENGTH_DIGITS = 2;
const CHECK_DIGITS = 6;
const OVERHEAD = HEAD.length + LENGTH_DIGITS + CHECK_DIGITS;

export const CODE_LIMIT = 700;
/** The most characters in a code and all that was pasted around it. */
const TEXT_LIMIT = 8000;
/** Every code is longer than this, and hardly any has this many characters in a row with no small letter. */
const CASE_SAMPLE = 20;

/**
 * Refuses a text that holds no code, or only the start of one. A caller that reads line by line can try again with
 * more lines.
 */
export class Incomplete extends Refusal {}

function toLetters(value: bigint, width = 1): string {
  let text = '';
  for (let rest = value; rest > 0n; rest /= BASE) text = ALPHABET[Number(rest % BASE)] + text;
  return text.padStart(width, '0');
}

function fromLetters(text: string): bigint {
  return [...text].reduce((value, letter) => value * BASE + BigInt(ALPHABET.indexOf(letter)), 0n);
}

/** The 32-bit FNV-1a hash of a text. Changing any one character changes the hash. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

function checksumOf(text: string): string {
  return toLetters(BigInt(hashOf(text)), CHECK_DIGITS);
}

/** The code that holds a number. Undefined if the code would be too long. */
export function seal(value: bigint): string | undefined {
  const body = toLetters(value);
  const length = body.length + OVERHEAD;
  if (length > CODE_LIMIT) return undefined;
  const text = HEAD + toLetters(BigInt(length), LENGTH_DIGITS) + body;
  return text + checksumOf(text);
}

/** A text's letters and digits, and the places among them where something else stood. */
interface Letters {
  readonly letters: string;
  readonly breaks: ReadonlySet<number>;
}

function lettersOf(text: string): Letters {
  // Links and HTML spell out line breaks and quotes, as `%0A` or `&gt;`. Those letters are no part of the code.
  const words = text.replace(/%[\dA-F]{2}|&#?\w{2,6};/gi, ' ').match(/[\dA-Za-z]+/g) ?? [];
  const breaks = new Set([0]);
  let letters = '';
  for (const word of words) {
    letters += word;
    breaks.add(letters.length);
  }
  return { letters, breaks };
}

/** The places where a word seems to begin a code, even a code whose case has been changed. */
function startsIn({ letters, breaks }: Letters): number[] {
  return [...breaks].filter((start) => {
    const sample = letters.slice(start, start + CASE_SAMPLE);
    return /^MM\d/.test(sample) || (sample.length === CASE_SAMPLE && sample.toUpperCase().startsWith(HEAD));
  });
}

/** Whether a text seems to hold a code, even a damaged one. */
export function holdsCode(text: string): boolean {
  return startsIn(lettersOf(text.slice(0, TEXT_LIMIT))).length > 0;
}

function codeAt({ letters, breaks }: Letters, start: number): string | Refusal {
  // A phone's keyboard may correct `MM` to `Mm`, and leave the rest alone.
  const rest = MARK + letters.slice(start + MARK.length);
  if (!rest.startsWith(HEAD))
    return new Refusal(
      `the code is mistyped, or from a newer version (format ${rest[MARK.length]}; this one reads ${VERSION})`,
    );
  const mistyped = new Refusal('the code is mistyped or damaged: copy it again, whole');
  if (rest.length < HEAD.length + LENGTH_DIGITS) return new Incomplete('the code is cut short');
  const length = Number(fromLetters(rest.slice(HEAD.length, HEAD.length + LENGTH_DIGITS)));
  if (length <= OVERHEAD || length > CODE_LIMIT) return mistyped;
  if (rest.length < length)
    return new Incomplete(`the code is cut short: found ${rest.length} of its ${length} characters`);
  const code = rest.slice(0, length);
  const sound = breaks.has(start + length) && code.endsWith(checksumOf(code.slice(0, -CHECK_DIGITS)));
  return sound ? code : mistyped;
}

/** Names a change of case as the reason why a code is unsound, if its first characters show one. */
function caseProblemAt({ letters }: Letters, start: number): Refusal | undefined {
  const sample = letters.slice(start + MARK.length, start + MARK.length + CASE_SAMPLE);
  const changedTo = (kind: string): Refusal =>
    new Refusal(`the code has been changed to ${kind} case, and its case matters: copy the original again`);
  if (!letters.startsWith(MARK, start)) return /[A-Z]/.test(sample) ? undefined : changedTo('lower');
  return sample.length === CASE_SAMPLE && !/[a-z]/.test(sample) ? changedTo('upper') : undefined;
}

/** The first undamaged code in a text, however the code has been wrapped, quoted or surrounded. */
export function findCode(text: string): string {
  if (text.length > TEXT_LIMIT)
    throw new Refusal(`the code is too long, expected at most ${CODE_LIMIT} characters`);
  const letters = lettersOf(text);
  let problem: Refusal | undefined;
  for (const start of startsIn(letters)) {
    const code = codeAt(letters, start);
    if (typeof code === 'string') return code;
    problem ??= caseProblemAt(letters, start) ?? code;
  }
  throw problem ?? new Incomplete(`expected a code, which begins with ${HEAD}, found ${quote(text)}`);
}

/** The number inside a code that `findCode` has checked. */
export function unseal(code: string): bigint {
  return fromLetters(code.slice(HEAD.length + LENGTH_DIGITS, -CHECK_DIGITS));
}
