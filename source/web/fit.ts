import type { Size } from '../terminal/app-terminal.ts';
import { LOWEST, NARROWEST, ROOMY, ROWS_FOR_FINGERS, SMALLEST } from '../ui/layout.ts';

export interface Box {
  readonly width: number;
  readonly height: number;
}

const READABLE = 14;
const LARGEST = 28;
const TINIEST = 6;
const STEP = 0.5;

/** The terminal sizes to try, best first. On a touch screen, tall rows matter more than many rows. */
const LAYOUTS = {
  mouse: [ROOMY, SMALLEST, NARROWEST],
  touch: [SMALLEST, LOWEST, { ...NARROWEST, rows: ROWS_FOR_FINGERS }, NARROWEST],
} as const;

/** Picks the font size, in pixels: the largest at which the best readable layout fits the `window`. */
export function fontFor(window: Box, cellAt: (font: number) => Box, touch: boolean): number {
  const largest = cellAt(LARGEST);
  function largestFor({ columns, rows }: Size): number {
    // Measuring a font size is slow, so the search starts just above an estimate that is scaled from the
    // largest font.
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
