import { wrap } from '../../text/wrap.ts';
import { fillNotes, type NoteList } from './note-list.ts';
import { gap, type Span, widthOf } from './words.tsx';

export interface Entry {
  readonly id: string;
  /** The label, then whatever stands in the columns beside it. */
  readonly cells: readonly Span[];
  /** A list after the cells, whose last items are left out if the row is too long. */
  readonly notes?: readonly Span[];
  /** Prose after the notes, which runs on into a second row if it must. */
  readonly gist?: string;
  /** It can be chosen, but is drawn elsewhere and has no row. */
  readonly hidden?: boolean;
}

/** The pointer with a space on each side, and the digit with one after. */
export const LEAD = 5;

const CUT = ' ...';

export interface MenuRow extends NoteList {
  /** The rest of the gist, indented, for the row beneath. */
  readonly runOn?: Span;
  /** It has a gist, of which nothing is left out. */
  readonly wholeGist?: boolean;
}

/** What fits of a gist in the `first` columns left of its row, and the rest in a row of `second`. */
function splitGist(gist: string, first: number, second: number): [string, string] {
  if (gist.length <= first) return [gist, ''];
  const head = gist.slice(0, Math.max(0, gist.lastIndexOf(' ', first)));
  const rest = gist.slice(head.length).trim();
  return [head, rest.length <= second ? rest : `${wrap(rest, second - CUT.length)[0]}${CUT}`];
}

/** Each entry's cells, in columns as wide as they need, and the notes that fit after them. */
export function menuRows(entries: readonly Entry[], width: number): Map<string, MenuRow> {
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
      const list = fillNotes(notes, width - LEAD - widthOf(spans));
      const row = [...spans, ...list.spans];
      if (!gist || list.left.length > 0) return [id, { spans: row, left: list.left }];
      const room = width - LEAD - 1;
      const lead = notes.length > 0 ? '. ' : '';
      const [head, rest] = splitGist(lead + gist, room - widthOf(row), room - widthOf(spans));
      // It is what the choice is made by, so it is only as faint as its label.
      const tone = cells[0]?.tone;
      const runOn: Span = { text: ' '.repeat(LEAD + widthOf(spans)) + rest, tone };
      return [
        id,
        {
          spans: [...row, { text: head, tone }],
          left: [],
          runOn: rest ? runOn : undefined,
          wholeGist: !rest.endsWith(CUT),
        },
      ];
    }),
  );
}

/** The rows of the screen that a menu takes. */
export function menuHeight(entries: readonly Entry[], width: number): number {
  return [...menuRows(entries, width).values()].reduce((rows, { runOn }) => rows + (runOn ? 2 : 1), 0);
}
