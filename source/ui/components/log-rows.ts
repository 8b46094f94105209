import type { Line } from '../../engine/view.ts';
import { gap, type Span, widthOf, wrapLines } from './words.tsx';

/** The first `length` of a game's lines. The last turn's begin at `turnStart`. */
export interface Log {
  readonly lines: readonly Line[];
  readonly length: number;
  readonly turnStart: number;
}

/** With more rows than this, a turn that is too long still keeps a row to each line. */
const FEW_ROWS = 5;

const NARROWEST_COLUMN = 50;
const GUTTER = 2;

/** Runs lines together as a paragraph. */
function flow(lines: readonly Line[], width: number): Span[][] {
  const rows: Span[][] = [];
  let [used, space] = [width, ''];
  for (const line of lines) {
    for (const word of wrapLines([line], width).flatMap(({ text }) => text.split(' ').filter(Boolean))) {
      if (used + space.length + word.length > width) {
        rows.push([]);
        [used, space] = [0, ''];
      }
      const row = rows.at(-1) ?? [];
      const before = row.at(-1)?.tone === line.tone ? row.pop()?.text : undefined;
      row.push({ ...line, text: (before ?? '') + space + word });
      used += space.length + word.length;
      space = ' ';
    }
    // A line with no stop of its own is set apart from the next.
    if (!/[.!?]$/.test(line.text)) space = '  ';
  }
  return rows;
}

function oneByOne(lines: readonly Line[], width: number): Span[][] {
  return wrapLines(lines, width).map((line) => [line]);
}

/** A line to a row, in the fewest columns that hold them all, if the log is wide enough for that. */
function inColumns(lines: readonly Line[], width: number, height: number): Span[][] | undefined {
  for (let count = 2; count * NARROWEST_COLUMN <= width; count++) {
    const stride = Math.floor(width / count);
    const cells = wrapLines(lines, stride - GUTTER);
    const tall = Math.ceil(cells.length / count);
    if (tall > height) continue;
    return Array.from({ length: tall }, (_, row) =>
      cells
        .filter((_, index) => index % tall === row)
        .flatMap((cell) => [cell, gap(stride - widthOf([cell]))]),
    );
  }
  return undefined;
}

/** Runs together only as many of the first lines as it must, so that the latest keep a row each. */
function partlyFlowed(lines: readonly Line[], width: number, height: number): Span[][] {
  for (let apart = Math.min(height, lines.length) - 1; apart > 0; apart--) {
    const rows = [...flow(lines.slice(0, -apart), width), ...oneByOne(lines.slice(-apart), width)];
    if (rows.length <= height) return rows;
  }
  return flow(lines, width);
}

/** The end of the log: the whole last turn after what led to it, or else a count of what is left out. */
export function latestRows({ lines, length, turnStart }: Log, width: number, height: number): Span[][] {
  const turn = lines.slice(turnStart, length);
  const apart = oneByOne(turn, width);
  if (apart.length <= height) {
    const earlier = lines
      .slice(Math.max(0, turnStart - height), turnStart)
      .map(({ text }): Line => ({ text, tone: 'muted' }));
    return [...oneByOne(earlier, width), ...apart].slice(-height);
  }
  const columns = height > FEW_ROWS ? inColumns(turn, width, height) : undefined;
  if (columns) return columns;
  const flowed = flow(turn, width);
  if (flowed.length <= height) return height > FEW_ROWS ? partlyFlowed(turn, width, height) : flowed;
  const arrange = height > FEW_ROWS ? oneByOne : flow;
  for (let hidden = 1; ; hidden++) {
    const rows = arrange([{ text: `(${hidden} more: PgUp)`, tone: 'accent' }, ...turn.slice(hidden)], width);
    if (rows.length <= height || hidden >= turn.length) return rows;
  }
}
