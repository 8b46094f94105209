import type { Layout } from '../layout.ts';
import { gap, inColumns, type Row, widthOf, wrapLines } from './span.ts';

export interface MenuItem {
  readonly id: string;
  /** The label, then whatever stands in the columns beside it. */
  readonly cells: Row;
  /** It can be chosen, but is drawn elsewhere and has no row. */
  readonly hidden?: boolean;
  /** A letter in place of its digit. Such an item is drawn first, and counted last so that no digit moves. */
  readonly letter?: string;
}

export interface MenuOptions {
  readonly width?: number;
  /** How many items stand side by side, and the least rows that each takes. */
  readonly across?: number;
  readonly itemRows?: number;
  /** The rows start at the very edge, and their cells bring their own padding. */
  readonly tight?: boolean;
}

export interface PlacedItem {
  /** The first starts with the label. */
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

/** The pointer with a space on each side, and the digit with one after. */
export const MENU_LEAD = 5;

/** Where rows are too long, the last cell of each goes beneath it. */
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

/** Under a finger items are twice as tall, and where there is width for it stand two abreast. */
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
  const texts = tight ? cells.map((row) => [row]) : rowsOf(cells, each);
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
