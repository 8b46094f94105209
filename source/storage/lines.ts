import { readSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { encodingOf, refuseTooLarge, withFile } from '../text/files.ts';

/** The longest line that is ever written, the opening of 100,000 monsters, is a fifth of this. */
export const LINE_LIMIT = 4 << 20;
const FIRST_CHUNK = 1 << 10;
const LARGEST_CHUNK = 1 << 18;
const FIRST_TAIL = 1 << 14;

/** A line that is not blank. */
export interface Line {
  readonly text: string;
  readonly number: number;
  /** Whether a line break follows it. */
  readonly ended: boolean;
  /** Marks where reading gave up, having passed `LINE_LIMIT` without finding a line. */
  readonly endless?: boolean;
}

function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function* splitLines(chunks: Iterable<string>): Generator<Line> {
  let pending = '';
  let number = 1;
  let passed = 0;
  for (const chunk of chunks) {
    const cut = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r')) + 1;
    const whole = cut > 0 ? pending + chunk.slice(0, cut) : '';
    pending = cut > 0 ? chunk.slice(cut) : pending + chunk;
    passed += chunk.length;
    let counted = 0;
    for (const { 0: text, index } of whole.matchAll(/\S[^\r\n]*/g)) {
      number += countBreaks(whole.slice(counted, index));
      counted = index + text.length;
      passed = pending.length;
      yield { text, number, ended: true };
    }
    number += countBreaks(whole.slice(counted));
    if (passed > LINE_LIMIT) return yield { text: '', number, ended: false, endless: true };
  }
  if (pending.trim() !== '') yield { text: pending.trimStart(), number, ended: false };
}

/** Begins with small reads, since often only the first line is wanted. */
function* chunksOf(handle: number, file: string, limit: number): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (let total = 0, size = FIRST_CHUNK; total <= limit; size = Math.min(size * 4, LARGEST_CHUNK)) {
    const buffer = Buffer.allocUnsafe(size);
    const bytes = buffer.subarray(0, readSync(handle, buffer, 0, size, null));
    decoder ??= new TextDecoder(encodingOf(bytes));
    yield decoder.decode(bytes, { stream: bytes.length > 0 });
    if (bytes.length === 0) return;
    total += bytes.length;
  }
  throw refuseTooLarge(file, limit);
}

/** Reads a file only as far as `read` takes its lines, so that junk of any size is cheap to refuse. */
export function withLines<Value>(file: string, limit: number, read: (lines: Iterable<Line>) => Value): Value {
  return withFile(file, (handle, size) => {
    if (size > limit) throw refuseTooLarge(file, limit);
    return read(splitLines(chunksOf(handle, file, limit)));
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a text is the start of a JSON object, with its end missing. A power cut can leave zeros. */
export function isUnclosed(text: string): boolean {
  if (!/^(?:\{|\0+$)/.test(text)) return false;
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && character === '{') depth++;
    else if (!quoted && character === '}' && --depth === 0) return false;
  }
  return true;
}

/** Whether a last line that is not JSON was cut short, and not damaged. An editor may have ended it since. */
export function isCutShort({ text, ended }: Line): boolean {
  return !ended || isUnclosed(text);
}

/** The values of a file's first line and of its last whole one. Each is undefined if it is not JSON. */
export function readEnds(file: string): { readonly first: unknown; readonly last: unknown } {
  return withFile(file, (handle, size) => {
    const bytesAt = (position: number, length: number): Buffer => {
      const buffer = Buffer.allocUnsafe(length);
      return buffer.subarray(0, readSync(handle, buffer, 0, length, position));
    };
    const [head] = splitLines(chunksOf(handle, file, Number.POSITIVE_INFINITY));
    const first = head && parseJson(head.text);
    if (first === undefined) return { first, last: undefined };

    const encoding = encodingOf(bytesAt(0, 2));
    for (let length = FIRST_TAIL; length <= LINE_LIMIT; length *= 4) {
      // An even position, or UTF-16 would be read out of step.
      const from = Math.max(0, size - length + (size % 2));
      const bytes = bytesAt(from, size - from);
      const text = encoding === 'utf-8' ? bytes.toString() : new TextDecoder(encoding).decode(bytes);
      // The first is the header, or only the end of a line.
      const lines = [...splitLines([text])].slice(1);
      const final = lines.pop();
      const last = final && parseJson(final.text);
      if (final && (last !== undefined || !isCutShort(final))) return { first, last };
      const before = lines.pop();
      if (before || from === 0) return { first, last: before && parseJson(before.text) };
    }
    return { first, last: undefined };
  });
}
