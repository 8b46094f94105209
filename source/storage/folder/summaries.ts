import { statSync } from 'node:fs';
import * as v from 'valibot';
import type { Summary } from '../../records/summary.ts';
import { refuseFile } from '../../text/outside.ts';
import { ENTRY, HEADER, OWN_SIZE_LIMIT } from '../journal/format.ts';
import { LINE_LIMIT } from '../journal/lines.ts';
import { refuseUnsound } from '../journal/newer.ts';
import { type Ends, summaryOf } from '../journal/summary.ts';
import { idOf } from './folders.ts';
import { readEnds, readJournal } from './reading.ts';

/** A file's size in bytes, or undefined for a pipe or a device. */
export function sizeOf(file: string): number | undefined {
  try {
    const stats = statSync(file);
    return stats.isFIFO() || stats.isCharacterDevice() ? undefined : stats.size;
  } catch {
    // The caller goes on to read the file, and that failure names the cause.
    return 0;
  }
}

/** A game's first and last lines, which say all that a summary needs. Damage between them is missed. */
export function endsOf(file: string): Ends {
  const size = sizeOf(file);
  // Opening a pipe would wait for ever.
  if (size === undefined) throw refuseFile(file, 'found a pipe or a device, expected a file');
  const ends = readEnds(file);
  const header = v.safeParse(HEADER, ends.first);
  const last = v.safeParse(ENTRY, ends.last, { abortEarly: true });
  if (header.success && last.success) return { header: header.output, last: last.output };
  if (header.success && size > LINE_LIMIT)
    throw refuseUnsound(file, ends.first, '(its last turn is not valid)');
  // The two ends were not valid. Reading the whole file stops at the first fault, and names it.
  return readJournal(file, OWN_SIZE_LIMIT);
}

/** A `quick` look reads only the file's first and last lines. A `thorough` look checks every turn. */
export function summarise(file: string, look: 'quick' | 'thorough'): Summary {
  const id = idOf(file);
  if (id === undefined) throw refuseFile(file, 'needs a name of only letters, digits, - and _ to be listed');
  const ends = look === 'quick' ? endsOf(file) : readJournal(file, OWN_SIZE_LIMIT);
  return summaryOf(id, file, ends);
}
