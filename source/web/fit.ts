import type { Size } from '../terminal/app-terminal.ts';

export interface Box {
  readonly width: number;
  readonly height: number;
}

const READABLE = 14;
const LARGEST = 28;
const TINIEST = 6;
const STEP = 0.5;

/** The layouts, the most generous first. */
const ROOMY: Size = { columns: 120, rows: 40 };
const WIDE: Size = { columns: 80, rows: 24 };
const NARROW: Size = { columns: 42, rows: 36 };

/**
 * The largest font, in pixels, for the best layout that can be read in a `window`. A finger needs tall rows
 * more than it does many.
 */
export function fontFor(window: Box, cellAt: (font: number) => Box, touch: boolean): number {
  function largestFor({ columns, rows }: Size): number {
    for (let font = LARGEST; font > TINIEST; font -= STEP) {
      const { width, height } = cellAt(font);
      if (width * columns <= window.width && height * rows <= window.height) return font;
    }
    return TINIEST;
  }
  const fonts = (touch ? [WIDE, NARROW] : [ROOMY, WIDE, NARROW]).map(largestFor);
  return fonts.find((font) => font >= READABLE) ?? Math.max(...fonts);
}
