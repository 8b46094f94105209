import type { Retold } from '../../engine/retold.ts';
import type { Line } from '../../engine/view.ts';
import { asSummary } from '../../engine/view.ts';
import { linesFor } from '../../text/phrasebook.ts';
import type { Book, FightMode, PastRevision } from './past-revision.ts';
import /* defer */ * as revision1 from './revision-1.ts';
import /* defer */ * as revision2 from './revision-2.ts';
import /* defer */ * as revision3 from './revision-3.ts';

/** A function that loads each past revision, in order from revision 1. Today's revision is the one after the last. */
export const PAST_REVISIONS: readonly (() => PastRevision)[] = [
  () => revision1.REVISION_1,
  () => revision2.REVISION_2,
  () => revision3.REVISION_3,
];

/** The revision of the rules that the campaign and the puzzles share. */
export const REVISION = PAST_REVISIONS.length + 1;

/** How one mode reads what one past revision stored. */
export interface PastReader {
  /** Converts a stored state to the shape of the next revision. A damaged state may make this throw. */
  upgrade(known: object): object;
  /**
   * Words a stored event as its revision did. Returns undefined if the revision had no words for the event.
   */
  retell(event: unknown): Retold | undefined;
}

/** The types of event by which any revision has summed a finished game up. */
const SUMMARY_EVENTS: Readonly<Record<FightMode, readonly unknown[]>> = {
  campaign: ['saga', 'epilogue'],
  puzzle: ['ended'],
};

function readerOf(load: () => PastRevision, mode: FightMode): PastReader {
  return {
    upgrade: (known): object => load().upgrade[mode]?.(known) ?? known,
    retell(event): Retold | undefined {
      const { book, tellEvent } = load();
      const { [mode]: wordings, tables }: Book = book;
      const type = event instanceof Object && 'type' in event ? event.type : undefined;
      const wording = typeof type === 'string' && Object.hasOwn(wordings, type) && wordings[type];
      if (!wording) return undefined;
      const byBook = (subject: unknown): Line[] => linesFor(wording, subject, tables);
      const lines = tellEvent ? tellEvent(event, byBook) : byBook(event);
      if (lines.length === 0) return undefined;
      return { type: 'retold', lines: SUMMARY_EVENTS[mode].includes(type) ? asSummary(lines) : lines };
    },
  };
}

/** A mode's reader for each past revision, from revision 1. The classics never change, so they have none. */
export function pastReaders(mode: string): readonly PastReader[] {
  return mode === 'campaign' || mode === 'puzzle' ? PAST_REVISIONS.map((load) => readerOf(load, mode)) : [];
}
