import type { Book } from './past-revision.ts';

/**
 * What a revision's book changed in the book before it, as a JSON Merge Patch (RFC 7386). Objects are merged,
 * `null` removes an entry, and any other value replaces the entry.
 */
export type BookChanges = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return value instanceof Object && !Array.isArray(value);
}

function merged(before: unknown, changes: BookChanges): object {
  const after: Record<string, unknown> = isRecord(before) ? { ...before } : {};
  for (const [key, change] of Object.entries(changes)) {
    if (change === null) delete after[key];
    else after[key] = isRecord(change) ? merged(after[key], change) : change;
  }
  return after;
}

/** Rebuilds a revision's book from the book of the revision before it. */
export function withChanges(before: Book, changes: BookChanges): Book {
  return merged(before, changes) as Book;
}
