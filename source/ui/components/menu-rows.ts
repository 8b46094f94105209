import { fitNotes, type NoteList } from './note-list.ts';
import { gap, type Span, widthOf } from './words.tsx';

export interface Entry {
  readonly id: string;
  /** The label, then whatever stands in the columns beside it. */
  readonly cells: readonly Span[];
  /** A list after the cells, whose last items are left out if the row is too long. */
  readonly notes?: readonly Span[];
  /** Prose after the notes, of which as many words are shown as fit. */
  readonly gist?: string;
  /** It can be chosen, but is drawn elsewhere and has no row. */
  readonly hidden?: boolean;
}

/** The pointer with a space on each side, and the digit with one after. */
export const LEAD = 5;

function opening(text: string, width: number): string {
  if (text.length < width) return text;
  const words = text.slice(0, Math.max(0, width - ' ...'.length)).replace(/[,.:]? *\S*$/, '');
  return words && `${words} ...`;
}

/** Each entry's cells, in columns as wide as they need, and the notes that fit after them. */
export function menuRows(entries: readonly Entry[], width: number): Map<string, NoteList> {
  const shown = entries.filter(({ hidden }) => !hidden);
  const widthAt = (column: number): number =>
    Math.max(...shown.map(({ cells }) => cells[column]?.text.length ?? 0));
  return new Map(
    shown.map(({ id, cells, notes = [], gist }) => {
      const last = notes.length > 0 || gist ? cells.length : cells.findLastIndex(({ text }) => text !== '');
      const spans = cells
        .slice(0, last + 1)
        .flatMap((cell, column) =>
          column === last ? [cell] : [cell, gap(widthAt(column) && widthAt(column) - cell.text.length + 2)],
        );
      const list = fitNotes(notes, width - LEAD - widthOf(spans));
      const row = [...spans, ...list.spans];
      const lead = notes.length > 0 ? '. ' : '';
      const words = gist && list.left.length === 0 ? opening(lead + gist, width - LEAD - widthOf(row)) : '';
      return [id, { spans: words ? [...row, { text: words, tone: 'muted' }] : row, left: list.left }];
    }),
  );
}
