import type { TextProps } from 'ink';
import { type Cells, fromCells, toCells } from '../cells.ts';

/** The cells from `from` up to `to`, which make one row on the screen. */
type Stretch = readonly [from: number, to: number];

/** The stretches between the occurrences of `separator`. */
function splitAt(separator: string, glyphs: readonly string[], [from, to]: Stretch): Stretch[] {
  const parts: Stretch[] = [];
  let start = from;
  for (let index = from; index < to; index++) {
    if (glyphs[index] !== separator) continue;
    parts.push([start, index]);
    start = index + 1;
  }
  return [...parts, [start, to]];
}

/**
 * Breaks one line into rows where Ink would: between words, keeping every space, and inside a word wider than
 * a row.
 */
function rowsOf(glyphs: readonly string[], line: Stretch, width: number): Stretch[] {
  const [lineStart, lineEnd] = line;
  const rows: Stretch[] = [];
  let rowStart = lineStart;
  const breakAt = (index: number): void => {
    rows.push([rowStart, index]);
    rowStart = index;
  };
  for (const [wordStart, wordEnd] of splitAt(' ', glyphs, line)) {
    const space = wordStart - 1;
    if (space - rowStart >= width) breakAt(space);
    // A word moves to a new row if it is then split over fewer rows.
    const rowsIfItStays = Math.ceil((wordEnd - rowStart) / width);
    const rowsIfItMoves = Math.ceil((wordEnd - wordStart) / width);
    if (wordEnd > wordStart && rowsIfItMoves < rowsIfItStays) breakAt(wordStart);
    while (wordEnd - rowStart > width) breakAt(rowStart + width);
  }
  return [...rows, [rowStart, lineEnd]];
}

function wrapped(cells: Cells, width: number): string {
  const { glyphs } = cells;
  return splitAt('\n', glyphs, [0, glyphs.length])
    .flatMap((line) => rowsOf(glyphs, line, width))
    .map(([from, to]) => fromCells(cells, from, to))
    .join('\n');
}

/** Keeps `before` cells from the start and `after` cells from the end, with an ellipsis between them. */
function shortened({ glyphs, styles }: Cells, before: number, after: number, ellipsisStyle = ''): string {
  const tail = glyphs.length - after;
  const kept = {
    glyphs: [...glyphs.slice(0, before), '…', ...glyphs.slice(tail)],
    styles: [...styles.slice(0, before), ellipsisStyle, ...styles.slice(tail)],
  };
  return fromCells(kept, 0, kept.glyphs.length);
}

/** Fits a text to its box, as the `wrap` prop of its `<Text>` asks. */
export default function wrapText(
  text: string,
  maxWidth: number,
  wrap: NonNullable<TextProps['wrap']>,
): string {
  const width = Math.floor(maxWidth);
  const cells = toCells(text);
  const { length } = cells.glyphs;
  if (length <= width) return text;
  if (wrap === 'wrap') return wrapped(cells, Math.max(1, width));
  // Ink's types allow these two values, and Ink leaves the text as it is for both.
  if (wrap === 'end' || wrap === 'middle') return text;
  if (width < 1) return '';
  const kept = width - 1;
  const half = Math.floor(width / 2);
  switch (wrap) {
    case 'truncate':
    case 'truncate-end':
      return shortened(cells, kept, 0, cells.styles[kept]);
    case 'truncate-start':
      return shortened(cells, 0, kept, cells.styles[length - width]);
    case 'truncate-middle':
      return shortened(cells, half, kept - half);
  }
}
