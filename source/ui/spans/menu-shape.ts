import type { Layout } from '../layout.ts';
import { gap, inColumns, type Row, widthOf, wrapLines } from './span.ts';

export interface MenuItem {
  readonly id: string;
  /** The label, then whatever stands in the columns beside it. */
  readonly cells: Row;
  /** A second row, which only a `tight` menu draws. */
  readonly under?: Row;
  /** True for an item that can be chosen but has no row, because it is drawn elsewhere. */
  readonly hidden?: boolean;
  /**
   * A letter that picks the item, in place of a digit. Such an item is drawn first but numbered last, so that
   * the other items keep their digits.
   */
  readonly letter?: string;
}

export interface MenuOptions {
  readonly width?: number;
  /** How many items stand side by side, and the least rows that each takes. */
  readonly across?: number;
  readonly itemRows?: number;
  /** True if the cells bring their own padding, so that the menu adds none and never wraps them. */
  readonly tight?: boolean;
}

export interface PlacedItem {
  /** The item's rows of text. The first row starts with the label. */
  readonly rows: readonly Row[];
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

interface MenuShape {
  readonly places: ReadonlyMap<string, PlacedItem>;
  readonly height: number;
}

/** The width before an item's label: the pointer with a space on each side, then the digit and a space. */
export const MENU_LEAD = 5;

/**
 * Lays each item's cells out in columns. If any item is too wide, every item's last cell moves beneath it.
 */
function rowsOf(cells: readonly Row[], width: number): Row[][] {
  const whole = inColumns(cells);
  if (whole.every((row) => MENU_LEAD + widthOf(row) <= width)) return whole.map((row) => [row]);
  const heads = inColumns(cells.map((row) => (row.length > 1 ? row.slice(0, -1) : row)));
  return cells.map((row, index) => [
    heads[index] ?? [],
    ...wrapLines(
      row
        .slice(1)
        .slice(-1)
        .filter(({ text }) => text !== ''),
      width - MENU_LEAD,
    ).map((line) => [gap(MENU_LEAD), line]),
  ]);
}

/**
 * Works out where each item of a menu goes. On a touch screen items are two rows tall, and stand in two
 * columns unless the screen is narrow.
 */
export function shapeMenu(items: readonly MenuItem[], layout: Layout, options: MenuOptions = {}): MenuShape {
  const {
    width = layout.width,
    itemRows = layout.targetRows,
    across = layout.narrow ? 1 : itemRows,
    tight,
  } = options;
  const shown = items
    .filter(({ hidden }) => !hidden)
    .toSorted((one, other) => Number(!one.letter) - Number(!other.letter));
  const each = Math.floor(width / across);
  const cells = shown.map((item) => item.cells);
  const texts = tight
    ? shown.map(({ cells: row, under }) => (under ? [row, under] : [row]))
    : rowsOf(cells, each);
  const places = new Map<string, PlacedItem>();
  let top = 0;
  for (let first = 0; first < shown.length; first += across) {
    const abreast = texts.slice(first, first + across);
    const height = Math.max(itemRows, ...abreast.map(({ length }) => length));
    for (const [column, rows] of abreast.entries())
      places.set(shown[first + column]?.id ?? '', { rows, left: column * each, top, width: each, height });
    top += height;
  }
  return { places, height: top };
}

/** Whether an item's last row is blank, and has another item right under it. */
export function hasGapUnder({ rows, left, top, height }: PlacedItem, places: MenuShape['places']): boolean {
  return (
    rows.length < height &&
    [...places.values()].some((next) => next.left === left && next.top === top + height)
  );
}
