import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { Refusal } from '../engine/refusal.ts';
import { printable, refuseFile } from './outside.ts';

const CHUNK = 1 << 16;

/** Detects a file's encoding: UTF-8, or UTF-16 of either byte order, with or without a byte order mark. */
export function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16be' | 'utf-16le' {
  const [first, second] = bytes;
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && Boolean(second));
  const littleEndian = (first === 0xff && second === 0xfe) || (Boolean(first) && second === 0);
  if (bigEndian) return 'utf-16be';
  return littleEndian ? 'utf-16le' : 'utf-8';
}

export function decode(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** The system's own words for a failure, such as "no space left on device". */
export function cause(error: unknown): string {
  if (!(error instanceof Error)) return printable(String(error));
  const known = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? printable(error.message);
}

function sizeText(bytes: number): string {
  return bytes < 1 << 20 ? `${bytes >> 10} KB` : `${bytes >> 20} MB`;
}

export function refuseTooLarge(file: string, limit: number): Refusal {
  return refuseFile(file, `is too large, expected at most ${sizeText(limit)}`);
}

/** Opens a file for `read`, and turns any system error into a refusal that names the file. */
export function withFile<Value>(file: string, read: (handle: number, size: number) => Value): Value {
  let handle: number | undefined;
  try {
    handle = openSync(file, 'r');
    const stats = fstatSync(handle);
    if (stats.isDirectory()) throw refuseFile(file, 'found a folder, expected a file');
    return read(handle, stats.size);
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw refuseFile(file, `cannot be read (${cause(error)})`);
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/**
 * Reads a whole file of at most `limit` bytes. Pipes and devices report no size, so the bytes are also
 * counted as they arrive.
 */
export function readBytes(file: string, limit: number): Buffer {
  return withFile(file, (handle, size) => {
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(total, size) <= limit; ) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const count = readSync(handle, chunk, 0, CHUNK, null);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    throw refuseTooLarge(file, limit);
  });
}
