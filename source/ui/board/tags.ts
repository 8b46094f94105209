import { fitNotes } from '../components/note-list.ts';
import { gap, type Span, widthOf } from '../components/words.tsx';

/** With fewer letters than this, one status looks like another. */
const SHORTEST_NAME = 3;
const COUNTED = /^([A-Z][a-z]+) (\d+)$/;

/** A muted tag is a standing trait, which may go unsaid. */
export function matters({ tone }: Span): boolean {
  return tone !== 'muted';
}

/** Tags run together with their names cut as little as need be, such as "Poison3 Expos2", if they fit so. */
export function squeezed(tags: readonly Span[], width: number): Span[] | undefined {
  for (let letters = width; letters >= SHORTEST_NAME; letters--) {
    const shorten = (_: string, name: string, count: string): string => name.slice(0, letters) + count;
    const spans = tags.flatMap((tag, index) => [
      ...(index > 0 ? [gap(1)] : []),
      { ...tag, text: tag.text.replace(COUNTED, shorten) },
    ]);
    if (widthOf(spans) <= width) return spans;
  }
  return undefined;
}

export interface TagRows {
  readonly rows: readonly (readonly Span[])[];
  /** No tag that matters is left out. */
  readonly complete: boolean;
}

/** Whole tags if all that matter fit so, or else as many as fit in short. */
function lastRow(tags: readonly Span[], width: number): TagRows {
  const { spans, left } = fitNotes(tags, width, matters);
  if (!left.some(matters)) return { rows: [spans], complete: true };
  const wanted = tags.filter(matters);
  const all = squeezed(wanted, width);
  if (all) return { rows: [all], complete: true };
  const more: Span = { text: '..', tone: 'muted' };
  for (let count = wanted.length - 1; count > 1; count--) {
    const some = squeezed(wanted.slice(0, count), width - more.text.length);
    if (some) return { rows: [[...some, more]], complete: false };
  }
  return { rows: [spans], complete: false };
}

/** A fighter's tags in `count` rows: one to a row if they all fit so, and otherwise several. */
export function tagRows(tags: readonly Span[], width: number, count: number): TagRows {
  if (count < 1) return { rows: [], complete: !tags.some(matters) };
  if (count === 1) return lastRow(tags, width);
  const andRest = (row: readonly Span[], used: number): TagRows => {
    const { rows, complete } = tagRows(tags.slice(used), width, count - 1);
    return { rows: [row, ...rows], complete };
  };
  const first = tags.length > count ? tags : tags.slice(0, 1);
  const { spans, left } = fitNotes(first, width, () => false);
  const whole = Math.max(1, first.length - left.length);
  let best = andRest(spans, whole);
  for (let used = whole + 1; !best.complete && used <= tags.length; used++) {
    const row = squeezed(tags.slice(0, used), width);
    if (row) best = andRest(row, used);
  }
  return best;
}
