import type { MapView, Room } from '../../engine/view.ts';
import type { Row, Span } from '../spans/span.ts';
import type { Theme } from '../theme.ts';

type Floors = MapView['floors'];

export interface Spacing {
  /** The columns from one floor to the next. */
  readonly stride: number;
  /** The columns that a room takes. */
  readonly room: number;
  /** The rows from one lane to the next. */
  readonly rise: number;
  /** The rows above the first lane. */
  readonly top: number;
}

/**
 * A bit for each side of a cell that a road touches. Their sum is the index of the cell's glyph in the
 * theme's `roads`.
 */
const [LEFT, RIGHT, UP, DOWN] = [1, 2, 4, 8] as const;
const CROSSING = 16;

/** The rooms for which `first` is true, and every room that can be reached from them. */
export function roomsFrom(floors: Floors, first: (room: Room) => boolean): Set<Room> {
  const rooms = new Set<Room>();
  let lanes: readonly number[] = [];
  for (const floor of floors) {
    const open = floor.rooms.filter((room) => first(room) || lanes.includes(room.lane));
    for (const room of open) rooms.add(room);
    lanes = open.flatMap((room) => room.exits);
  }
  return rooms;
}

/** Joins neighbouring cells of one style, so that there are few codes to write. */
function joined(cells: Row): Row {
  const spans: Span[] = [];
  for (const cell of cells) {
    const last = spans.at(-1);
    if (last && last.tone === cell.tone) spans[spans.length - 1] = { ...last, text: last.text + cell.text };
    else spans.push(cell);
  }
  return spans;
}

/**
 * Draws the roads between a map's rooms, from left to right. A road that changes lanes leaves its lane on the
 * left of the gap and joins the other on the right, so that its direction can be seen.
 * `litBy` returns true for a highlighted road, false for a muted road, and undefined for a road to leave out.
 */
export function drawRoads(
  floors: Floors,
  { stride, room, rise, top }: Spacing,
  height: number,
  litBy: (from: Room, to: Room | undefined) => boolean | undefined,
  { glyphs }: Theme,
): Row[] {
  const grid = Array.from({ length: height }, () =>
    Array.from({ length: (floors.length - 1) * stride + 1 }, () => ({ sides: 0, lit: false })),
  );
  const sideTo = (dx: number, dy: number): number => (dx > 0 ? RIGHT : dx < 0 ? LEFT : dy > 0 ? DOWN : UP);

  function lay(corners: readonly (readonly [x: number, y: number])[], lit: boolean): void {
    const mark = (x: number, y: number, side: number): void => {
      const cell = grid[y]?.[x];
      if (cell) Object.assign(cell, { sides: cell.sides | side, lit: cell.lit || lit });
    };
    let [[x, y] = [0, 0]] = corners;
    for (const [goalX, goalY] of corners) {
      while (x !== goalX || y !== goalY) {
        const [dx, dy] = [Math.sign(goalX - x), Math.sign(goalY - y)];
        mark(x, y, sideTo(dx, dy));
        [x, y] = [x + dx, y + dy];
        mark(x, y, sideTo(-dx, -dy));
      }
    }
  }

  for (const [index, { rooms }] of floors.slice(0, -1).entries()) {
    // A road runs from the middle of one room to the middle of the next. The rooms' names are drawn over its ends.
    const [start, end] = [index * stride + (room >> 1), (index + 1) * stride + (room >> 1)];
    const middle = (start + end) >> 1;
    for (const from of rooms) {
      for (const exit of from.exits) {
        const lit = litBy(
          from,
          floors[index + 1]?.rooms.find(({ lane }) => lane === exit),
        );
        if (lit === undefined) continue;
        const [here, there] = [top + from.lane * rise, top + exit * rise];
        const between = (here + there) >> 1;
        const crossing = exit !== from.lane ? grid[between]?.[middle] : undefined;
        if (crossing?.sides) crossing.sides = CROSSING;
        lay(
          [
            [start, here],
            [middle - 1, here],
            [middle - 1, between],
            [middle + 1, between],
            [middle + 1, there],
            [end, there],
          ],
          lit,
        );
      }
    }
  }
  return grid.map((cells) =>
    joined(
      cells.map(({ sides, lit }) => ({
        text: sides >= CROSSING ? glyphs.crossing : glyphs.roads.charAt(sides),
        tone: lit ? 'accent' : 'muted',
        bold: lit,
      })),
    ),
  );
}
