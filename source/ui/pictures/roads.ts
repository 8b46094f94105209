import type { MapView, Room } from '../../engine/view.ts';
import type { Row, Span } from '../spans/span.ts';
import type { Theme } from '../theme.ts';

type Floors = MapView['floors'];

/** The columns of a room's name. A road ends beside them. */
export const NAME_WIDTH = 5;
/** The columns before the name of a room that can be entered, for its digit or the pointer. */
export const LEAD_WIDTH = 2;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a map's rooms stand on the screen. */
export interface Plan {
  readonly height: number;
  /** The first cell of a room's name. */
  placeOf(floor: number, lane: number): Point;
}

/** Text to draw over the roads. */
export type Label = Point & Span;

/** How a road is drawn: heavy and coloured, thin and grey, or not at all. */
export type Weight = 'lit' | 'faint' | 'hidden';

type Stroke = keyof Theme['glyphs']['roads']['lit'];
type Mark = Point & { readonly stroke: Stroke };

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

function between(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first - 1) }, (_, index) => first + 1 + index);
}

/**
 * The cells of a road between two names. `lead` is the room that the second name needs before it.
 * No font has a heavy slash, so a lit road that changes lanes is drawn twice, side by side.
 */
function marksOf(from: Point, to: Point, lead: number, lit: boolean): Mark[] {
  if (from.y === to.y)
    return between(from.x + NAME_WIDTH, to.x - lead - 1).map((x) => ({ x, y: from.y, stroke: 'across' }));
  const [upper, lower] = from.y < to.y ? [from, to] : [to, from];
  const rows = between(upper.y, lower.y);
  if (from.x === to.x) return rows.map((y) => ({ x: from.x + (NAME_WIDTH >> 1), y, stroke: 'down' }));
  const falls = upper.x < lower.x;
  const left = (from.x + NAME_WIDTH + to.x - rows.length) >> 1;
  return rows.flatMap((y, step) => {
    const x = left + (falls ? step : rows.length - 1 - step);
    const stroke = falls ? 'falling' : 'rising';
    return (lit ? [x, x + 1] : [x]).map((column) => ({ x: column, y, stroke }));
  });
}

/** Joins neighbouring cells of one style, so that there are few codes to write. */
function joined(cells: Row): Row {
  const spans: Span[] = [];
  for (const cell of cells) {
    const last = spans.at(-1);
    if (last && last.tone === cell.tone && last.bold === cell.bold && last.inverse === cell.inverse)
      spans[spans.length - 1] = { ...last, text: last.text + cell.text };
    else spans.push(cell);
  }
  return spans;
}

/**
 * Draws a map's roads, and then its labels. Each road is a single straight or slanting line, and shares no cell
 * with another. The exception is a map from older rules, where two slanting roads may cross.
 */
export function drawMap(
  floors: Floors,
  { height, placeOf }: Plan,
  weightOf: (from: Room, to: Room) => Weight,
  labels: readonly Label[],
  { glyphs }: Theme,
): Row[] {
  const grid = Array.from({ length: height }, (): (Span & { readonly stroke?: Stroke })[] => []);

  function lay({ x, y, stroke }: Mark, weight: 'lit' | 'faint'): void {
    const row = grid[y];
    if (!row) return;
    const under = row[x];
    const lit = weight === 'lit' || Boolean(under?.bold);
    const text = under && under.stroke !== stroke ? glyphs.crossing : glyphs.roads[weight][stroke];
    row[x] = { text, stroke, tone: lit ? 'accent' : 'muted', bold: lit };
  }

  for (const [floor, { rooms }] of floors.entries()) {
    for (const from of rooms) {
      for (const to of floors[floor + 1]?.rooms.filter(({ lane }) => from.exits.includes(lane)) ?? []) {
        const weight = weightOf(from, to);
        if (weight === 'hidden') continue;
        const lead = to.choice === undefined ? 0 : LEAD_WIDTH;
        for (const mark of marksOf(
          placeOf(floor, from.lane),
          placeOf(floor + 1, to.lane),
          lead,
          weight === 'lit',
        ))
          lay(mark, weight);
      }
    }
  }
  for (const { x, y, ...label } of labels) {
    const row = grid[y] ?? [];
    for (const [offset, text] of [...label.text].entries()) row[x + offset] = { ...label, text };
  }
  return grid.map((cells) => joined(Array.from(cells, (cell): Span => cell ?? { text: ' ' })));
}
