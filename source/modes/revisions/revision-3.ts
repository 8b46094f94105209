import { withChanges } from './book-changes.ts';
import type { PastRevision } from './past-revision.ts';
import { REVISION_2 } from './revision-2.ts';
import changes from './revision-3.json' with { type: 'json' };

export const REVISION_3: PastRevision = { book: withChanges(REVISION_2.book, changes), upgrade: {} };
