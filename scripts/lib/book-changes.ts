import { isDeepStrictEqual } from 'node:util';
import { type BookChanges, isRecord } from '../../source/modes/revisions/book-changes.ts';

/** The changes from which `withChanges` rebuilds `after`. Both books must be plain JSON. */
export function changesBetween(before: object, after: object): BookChanges {
  const changes: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(after)) {
    const old: unknown = Reflect.get(before, key);
    if (isDeepStrictEqual(old, value)) continue;
    changes[key] = isRecord(old) && isRecord(value) ? changesBetween(old, value) : value;
  }
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) changes[key] = null;
  return changes;
}
