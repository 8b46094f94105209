import type { Size } from '../terminal/app-terminal.ts';

export const SMALLEST: Size = { columns: 80, rows: 24 };
/** Past this the eye has too far to travel, so the game is centred instead. */
const LARGEST: Size = { columns: 200, rows: 50 };
const ROOMY: Size = { columns: 120, rows: 40 };

export const SPRITE = { width: 16, height: 6 } as const;
/** A screen's heading, its notice and its keys. */
export const CHROME_ROWS = 3;
/** The rows that a panel's border takes, and the columns that its border and padding do. */
export const PANEL = { rows: 2, columns: 4 } as const;

export interface Layout {
  readonly width: number;
  /** The rows between the heading and the notice. */
  readonly height: number;
  readonly roomy: boolean;
  /** How many times its own size the art is drawn. */
  readonly scale: 1 | 2;
}

export function covers(size: Size, needed: Size): boolean {
  return size.columns >= needed.columns && size.rows >= needed.rows;
}

/** A terminal that is too small gets the smallest layout, which waits out of sight. */
export function layOut(size: Size, pixels: boolean): Layout {
  const fit = (side: keyof Size): number => Math.max(SMALLEST[side], Math.min(LARGEST[side], size[side]));
  const roomy = covers(size, ROOMY);
  return { width: fit('columns'), height: fit('rows') - CHROME_ROWS, roomy, scale: roomy && pixels ? 2 : 1 };
}

/** Shares a width out in whole columns. */
export function share(width: number, among: number, index: number): number {
  return Math.floor((width * (index + 1)) / among) - Math.floor((width * index) / among);
}
