import type { Size } from '../terminal/app-terminal.ts';
import { NARROWEST, ROOMY, ROWS_FOR_FINGERS, SMALLEST } from '../ui/layout.ts';

export interface Box {
  readonly width: number;
  readonly height: number;
}

const READABLE = 14;
const LARGEST = 28;
const TINIEST = 6;
const STEP = 0.5;

/** The best first. A finger needs tall rows more than it does many. */
const LAYOUTS = {
  mouse: [ROOMY, SMALLEST, NARROWEST],
  touch: [SMALLEST, { ...NARROWEST, rows: ROWS_FOR_FINGERS }, NARROWEST],
} as const;

/** The largest font, in pixels, for the best layout that can be read in a `window`. */
export function fontFor(window: Box, cellAt: (font: number) => Box, touch: boolean): number {
  const largest = cellAt(LARGEST);
  function largestFor({ columns, rows }: Size): number {
    // Each size is slow to measure, so this starts just above where proportion points.
    const share = Math.min(window.width / (largest.width * columns), window.height / (largest.height * rows));
    for (let font = Math.min(LARGEST, Math.ceil(LARGEST * share + STEP)); font > TINIEST; font -= STEP) {
      const { width, height } = cellAt(font);
      if (width * columns <= window.width && height * rows <= window.height) return font;
    }
    return TINIEST;
  }
  let best = TINIEST;
  for (const size of LAYOUTS[touch ? 'touch' : 'mouse'])
    if (best < READABLE) best = Math.max(best, largestFor(size));
  return best;
}
