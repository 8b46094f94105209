import type { Book, PastRevision } from './past-revision.ts';
import book from './revision-3.json' with { type: 'json' };

export const REVISION_3: PastRevision = { book: book as Book, upgrade: {} };
