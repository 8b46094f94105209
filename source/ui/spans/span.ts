import type { Line } from '../../engine/view.ts';
import { wrap } from '../../text/wrap.ts';

/** A run of text in one style. */
export interface Span extends Line {
  readonly bold?: boolean;
  readonly inverse?: boolean;
  /** True to draw the text on a dark background, so that it can be read over scenery. */
  readonly plate?: boolean;
}

export type Row = readonly Span[];

const SUM = /\d+ [+-] \d+ = -?\d+/g;
const NO_BREAK = '\u00a0';

/** A line as the full screen words it. */
function worded<Kind extends Line>(line: Kind): Kind {
  return line.onScreen ? { ...line, text: line.onScreen, onScreen: undefined } : line;
}

/** Wraps lines to `width`, keeping each line's style. A sum such as `9 + 3 = 12` is never split. */
export function wrapLines<Kind extends Line>(
  lines: readonly (Kind | string)[],
  width: number,
): (Kind | Line)[] {
  return lines
    .map((line) => (typeof line === 'string' ? { text: line } : worded(line)))
    .flatMap((line) =>
      wrap(
        line.text.replace(SUM, (sum) => sum.replaceAll(' ', NO_BREAK)),
        width,
      ).map((text) => ({ ...line, text: text.replaceAll(NO_BREAK, ' ') })),
    );
}

/** Wraps lines with a hanging indent, so that the start of each line is easy to find. */
export function hanging<Kind extends Line>(lines: readonly Kind[], width: number): Line[] {
  return lines
    .map(worded)
    .flatMap((line) =>
      line.text.length <= width
        ? [line]
        : wrapLines([line], width - 1).map((row, index) =>
            index > 0 ? { ...row, text: ` ${row.text}` } : row,
          ),
    );
}

export function widthOf(spans: Row): number {
  return spans.reduce((width, { text }) => width + text.length, 0);
}

export function gap(width: number): Span {
  return { text: ' '.repeat(Math.max(0, width)) };
}

/** Pads rows of cells into columns that are as wide as they need. A row's last cell may run on. */
export function inColumns(rows: readonly Row[], gutter = 2): Row[] {
  const trimmed = rows.map((cells) => cells.slice(0, cells.findLastIndex(({ text }) => text !== '') + 1));
  const widthAt = (column: number): number =>
    Math.max(
      0,
      ...trimmed.map((cells) => (column < cells.length - 1 ? (cells[column]?.text.length ?? 0) : 0)),
    );
  return trimmed.map((cells) =>
    cells.flatMap((cell, column) =>
      column === cells.length - 1
        ? [cell]
        : [cell, gap(widthAt(column) && widthAt(column) - cell.text.length + gutter)],
    ),
  );
}

/** Sorts items into rows, as many to each as fit with a gap of two between them and after them. */
export function flowed<Item extends Line>(items: readonly Item[], width: number): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && widthOf(row) + 2 * row.length + item.text.length < width - 1) row.push(item);
    else rows.push([item]);
  }
  return rows;
}
