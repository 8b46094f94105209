import type { MapView, Room } from '../../engine/view.ts';
import type { Theme } from '../theme.ts';
import type { Span } from './words.tsx';

export const HERE = '@';
const LANES = 4;
/** A column for the first floor's digits, and one for its brackets. */
const MARGIN = 2;

interface Spacing {
  /** Columns from one floor to the next. */
  readonly stride: number;
  /** Rows from one lane to the next. */
  readonly rise: number;
}

/** A row for the regions' names, and the lanes. */
export function drawingHeight(rise: number): number {
  return 1 + (LANES - 1) * rise + 1;
}

/** The rooms that can still be reached, floor by floor. */
function reachable(floors: MapView['floors']): Set<Room> {
  const rooms = new Set<Room>();
  let lanes: readonly number[] = [];
  for (const floor of floors) {
    const open = floor.rooms.filter((room) => room.choice !== undefined || lanes.includes(room.lane));
    for (const room of open) rooms.add(room);
    lanes = open.flatMap((room) => room.exits);
  }
  return rooms;
}

/** Joins neighbouring cells of one style, so that React has few nodes to keep. */
function joined(cells: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const cell of cells) {
    const last = spans.at(-1);
    const alike = last && last.tone === cell.tone && last.bold === cell.bold && last.inverse === cell.inverse;
    if (alike) spans[spans.length - 1] = { ...last, text: last.text + cell.text };
    else spans.push(cell);
  }
  return spans;
}

/** The map, left to right. Rooms that can be entered wear their menu digit; lost ones fade. */
export function drawMap(
  view: MapView,
  cursor: string | undefined,
  { stride, rise }: Spacing,
  { glyphs }: Theme,
): Span[][] {
  const { floors, menu } = view;
  const grid = Array.from({ length: drawingHeight(rise) }, () =>
    Array.from({ length: 2 * MARGIN + (floors.length - 1) * stride }, (): Span => ({ text: ' ' })),
  );
  const put = (x: number, y: number, span: Span): void => {
    const row = grid[y] ?? [];
    for (const [offset, text] of [...span.text].entries())
      if (x + offset < row.length) row[x + offset] = { ...span, text };
  };
  const ahead = reachable(floors);
  const here = floors.flatMap((floor) => floor.rooms).findLast((room) => room.visited);

  function road(x: number, room: Room, exit: number, next: Room | undefined): void {
    const taken = room.visited && next?.visited;
    const open = ahead.has(room) || room === here;
    if (!taken && !open) return;
    const tone = taken ? 'accent' : 'muted';
    const y = 1 + room.lane * rise;
    const slope = Math.sign(exit - room.lane);
    if (slope === 0) put(x + 2, y, { text: glyphs.road.repeat(stride - 3), tone });
    for (let step = 1; slope !== 0 && step < rise; step++) {
      const [column, row] = [x + Math.round((stride * step) / rise), y + slope * step];
      const crosses = grid[row]?.[column]?.text !== ' ';
      const slant = slope < 0 ? glyphs.roadUp : glyphs.roadDown;
      put(column, row, { text: crosses ? glyphs.roadsCross : slant, tone });
    }
  }

  function mark(x: number, room: Room): void {
    const { letter, tone } = room.mark;
    const y = 1 + room.lane * rise;
    if (room.choice !== undefined) {
      const selected = room.choice === cursor;
      const digit = `${(menu?.options.findIndex(({ id }) => id === room.choice) ?? 0) + 1}`;
      put(x - 2, y, { text: selected ? glyphs.pointer : digit, tone: 'accent', bold: true });
      put(x - 1, y, { text: `[${letter}]`, tone, bold: true, inverse: selected });
    } else if (room === here) put(x - 1, y, { text: `(${HERE})`, tone: 'accent', bold: true });
    else if (room.visited) put(x, y, { text: letter, tone: 'accent' });
    else put(x, y, ahead.has(room) ? { text: letter, tone, bold: true } : { text: '.', tone: 'muted' });
  }

  for (const [index, { region, rooms }] of floors.entries()) {
    const x = MARGIN + index * stride;
    if (region !== floors[index - 1]?.region) put(x - 1, 0, { text: region, tone: 'muted' });
    for (const room of rooms) {
      mark(x, room);
      for (const exit of room.exits)
        road(
          x,
          room,
          exit,
          floors[index + 1]?.rooms.find(({ lane }) => lane === exit),
        );
    }
  }
  return grid.map(joined);
}
