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
  function largestFor({ columns, rows }: Size): number {
    for (let font = LARGEST; font > TINIEST; font -= STEP) {
      const { width, height } = cellAt(font);
      if (width * columns <= window.width && height * rows <= window.height) return font;
    }
    return TINIEST;
  }
  const fonts = LAYOUTS[touch ? 'touch' : 'mouse'].map(largestFor);
  return fonts.find((font) => font >= READABLE) ?? Math.max(...fonts);
}
