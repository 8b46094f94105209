import type { Size } from '../terminal/app-terminal.ts';

export const SMALLEST: Size = { columns: 80, rows: 24 };
/** The smallest size of the narrow layout, which is for an upright phone or a split pane. */
export const NARROWEST: Size = { columns: 42, rows: 36 };
/** The smallest size of a phone on its side, which trades two rows for larger text and has columns to spare. */
export const LOWEST: Size = { columns: 100, rows: 22 };
/**
 * The largest size that the game fills. In a larger terminal it is centred, so that it stays easy to scan.
 */
const LARGEST: Size = { columns: 200, rows: 50 };
export const ROOMY: Size = { columns: 120, rows: 40 };

export const SPRITE = { width: 16, height: 6 } as const;
/** The rows that a panel's border takes, and the columns that its border and padding do. */
export const PANEL = { rows: 2, columns: 4 } as const;

export interface Layout {
  readonly width: number;
  /** The rows between the heading and the notice. */
  readonly height: number;
  readonly roomy: boolean;
  /** True on a narrow screen, where panels are stacked and do not stand side by side. */
  readonly narrow: boolean;
  /** The height in rows of anything that can be picked. A finger on a touch screen needs two. */
  readonly targetRows: 1 | 2;
  /** True on a narrow touch screen that is too short to give every move two rows of its own. */
  readonly cramped: boolean;
  /** The height in rows of the notice, which stands between a screen and its footer. */
  readonly noticeRows: number;
  readonly footerRows: number;
  /** How many times its own size the art is drawn. */
  readonly scale: 1 | 2;
}

export function covers(size: Size, needed: Size): boolean {
  return size.columns >= needed.columns && size.rows >= needed.rows;
}

/** The least size of the layout that a terminal gets, or undefined if the terminal is too small for any. */
function leastFor(size: Size, touch: boolean): Size | undefined {
  return [SMALLEST, NARROWEST, ...(touch ? [LOWEST] : [])].find((least) => covers(size, least));
}

export function isLargeEnough(size: Size, touch = false): boolean {
  return leastFor(size, touch) !== undefined;
}

/** The fewest rows on which a narrow touch screen lists its moves in one column. With fewer, they are tiles. */
export const ROWS_FOR_FINGERS = 43;

/** The layout for a terminal's size. A terminal that is too small gets the smallest layout, kept hidden. */
export function layOut(size: Size, pixels: boolean, touch = false): Layout {
  const least = leastFor(size, touch) ?? SMALLEST;
  const narrow = least === NARROWEST;
  const fit = (side: keyof Size): number => Math.max(least[side], Math.min(LARGEST[side], size[side]));
  const roomy = covers(size, ROOMY);
  const targetRows = touch ? 2 : 1;
  const [noticeRows, footerRows] = narrow ? [size.columns < 50 ? 3 : 2, 1 + targetRows] : [1, 1];
  return {
    width: fit('columns'),
    height: fit('rows') - 1 - noticeRows - footerRows,
    roomy,
    narrow,
    targetRows,
    cramped: touch && narrow && size.rows < ROWS_FOR_FINGERS,
    noticeRows,
    footerRows,
    scale: roomy && pixels ? 2 : 1,
  };
}

/**
 * The width of part `index`, when `width` is split as evenly as whole columns allow `among` several parts.
 */
export function share(width: number, among: number, index: number): number {
  return Math.floor((width * (index + 1)) / among) - Math.floor((width * index) / among);
}
