import { readSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { encodingOf, refuseTooLarge, withFile } from '../../text/files.ts';
import { isCutShort, LINE_LIMIT, type NumberedLine, parseJson, splitLines } from '../journal/lines.ts';
import { type Journal, readLines } from '../journal/reader.ts';

const FIRST_CHUNK = 1 << 10;
const LARGEST_CHUNK = 1 << 18;
const FIRST_TAIL = 1 << 14;

/** A file's text in pieces. The first pieces are small, since often only the first line is wanted. */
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
export function withLines<Value>(
  file: string,
  limit: number,
  read: (lines: Iterable<NumberedLine>) => Value,
): Value {
  return withFile(file, (handle, size) => {
    if (size > limit) throw refuseTooLarge(file, limit);
    return read(splitLines(chunksOf(handle, file, limit)));
  });
}

export function readJournal(file: string, limit: number): Journal {
  return withLines(file, limit, (lines) => readLines(lines, file));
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
      // The position must be even, or UTF-16 would be read out of step.
      const from = Math.max(0, size - length + (size % 2));
      const bytes = bytesAt(from, size - from);
      const text = encoding === 'utf-8' ? bytes.toString() : new TextDecoder(encoding).decode(bytes);
      // The first line read is dropped: it is either the header or only the end of a line.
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
