import { useState } from 'react';
import type { Line } from '../../engine/view.ts';
import { hanging } from '../spans/span.ts';

interface Viewport {
  readonly lines: readonly Line[];
  /** How many of the lines may be shown. During an animation or a replay, the log holds later lines too. */
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly start: 'top' | 'bottom';
}

interface Scroll {
  readonly rows: readonly Line[];
  /** How many lines are out of sight above the window. `below` counts the lines under it. */
  readonly above: number;
  readonly below: number;
  by(lines: number): void;
  page(direction: 1 | -1): void;
}

/** A scrolling window on lines of text. Only the visible lines are wrapped, so a long log is no slower. */
export function useScroll({ lines, length, width, height, start }: Viewport): Scroll {
  // The scroll position is kept with the `length` that it was set at, so that new lines reset it.
  const [moved, setMoved] = useState<{ readonly length: number; readonly end: number }>();
  const rowsOf = (from: number, to: number): Line[] => hanging(lines.slice(from, to), width);

  /** How many whole lines fit, counting on or back from `edge`. */
  function fitting(edge: number, direction: 1 | -1): number {
    let count = 0;
    for (
      let rows = 0, index = direction > 0 ? edge : edge - 1;
      index >= 0 && index < length;
      index += direction
    ) {
      rows += rowsOf(index, index + 1).length;
      if (rows > height && count > 0) break;
      count++;
    }
    return count;
  }

  const top = fitting(0, 1);
  const clamp = (end: number): number => Math.max(top, Math.min(length, end));
  const end = clamp(moved?.length === length ? moved.end : start === 'top' ? 0 : length);
  const above = end - fitting(end, -1);
  const by = (count: number): void => setMoved({ length, end: clamp(end + count) });
  return {
    rows: rowsOf(Math.max(0, above - 1), end).slice(-height),
    above,
    below: length - end,
    by,
    page: (direction) => by(direction * fitting(end, direction)),
  };
}
