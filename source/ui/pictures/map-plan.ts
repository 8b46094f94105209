import type { MapView } from '../../engine/view.ts';
import { type Layout, SPRITE } from '../layout.ts';
import { LEAD_WIDTH, NAME_WIDTH, type Plan, type Point } from './roads.ts';

type Floors = MapView['floors'];

export const ICON = { width: 8, rows: 3 } as const;
const LANES = 4;
/** The floors of an act. A map from older rules may have more, and is shown a part at a time. */
const MOST_FLOORS = 7;
/** The columns from one lane to the next on an upright map. */
const LANE_WIDTH = 9;
/** The rows that an upright map needs before its roads are made longer. The log keeps a few of them. */
const TALL_UPRIGHT = 24;

export interface MapPlan extends Plan {
  /** The floors that are drawn, and the index in the act of the first of them. */
  readonly floors: Floors;
  readonly first: number;
  /** True if each room has its icon above its name. */
  readonly icons: boolean;
  /** The top left corner of the boss's picture, if there is room for it. */
  readonly portrait?: Point;
  /** Where the mark of a race's ghost goes, for a room's name at `place`. */
  ghostAt(place: Point, length: number): Point;
}

interface Space {
  readonly width: number;
  /** The most rows that the map may take. */
  readonly rows: number;
  readonly layout: Layout;
  readonly pixels: boolean;
}

type Drawing = Omit<MapPlan, 'floors' | 'first'>;

/** The floors run down a narrow screen, where seven names do not fit side by side. */
function upright(floors: Floors, { width, rows }: Space, haunted: boolean): Drawing {
  const left = (width - (LANES - 1) * LANE_WIDTH - NAME_WIDTH) >> 1;
  // A ghost's mark stands above its room, so the first floor needs a row above it.
  const top = haunted ? 1 : 0;
  const rise = rows >= TALL_UPRIGHT ? 3 : 2;
  return {
    height: top + rise * (floors.length - 1) + 1,
    icons: false,
    placeOf: (floor, lane) => ({ x: left + lane * LANE_WIDTH, y: top + floor * rise }),
    ghostAt: ({ x, y }, length) => ({ x: Math.max(0, x + NAME_WIDTH + 1 - length), y: y - 1 }),
  };
}

function sideways(floors: Floors, { width, rows, layout, pixels }: Space): Drawing {
  const heightAt = (rise: number, top: number): number => top + (LANES - 1) * rise + 2;
  const icons = pixels && layout.roomy && heightAt(6, ICON.rows) <= rows;
  const top = icons ? ICON.rows : 0;
  const rise = icons ? 6 : heightAt(3, 0) <= rows ? 3 : 2;
  const portraitLeft = width - SPRITE.width * layout.scale;
  const left = icons ? 2 : 1;
  const stride = Math.floor((portraitLeft - left) / (MOST_FLOORS - 1));
  // The rooms that can be entered are moved right, with all those after them, to make room for their digits.
  const next = floors.findIndex(({ rooms }) => rooms.some(({ choice }) => choice !== undefined));
  const placeOf = (floor: number, lane: number): Point => ({
    x: left + floor * stride + (floor >= next ? LEAD_WIDTH : 0),
    y: top + lane * rise,
  });
  const portrait = { x: portraitLeft, y: placeOf(0, floors.at(-1)?.rooms[0]?.lane ?? 0).y + 1 };
  const portraitEnd = portrait.y + SPRITE.height * layout.scale;
  const height = heightAt(rise, top);
  return {
    ...(portraitEnd <= rows ? { height: Math.max(height, portraitEnd), portrait } : { height }),
    icons,
    placeOf,
    ghostAt: ({ x, y }, length) => ({ x: Math.max(0, x + NAME_WIDTH + 2 - length), y: y + 1 }),
  };
}

/** Lays an act out in the space that it has. `haunted` is true if a race's ghost has left marks on it. */
export function planMap(act: Floors, space: Space, haunted: boolean): MapPlan {
  const here = act.findLastIndex(({ rooms }) => rooms.some(({ visited }) => visited));
  const first = Math.max(0, Math.min(here, act.length - MOST_FLOORS));
  const floors = act.slice(first, first + MOST_FLOORS);
  const drawing = space.layout.narrow ? upright(floors, space, haunted) : sideways(floors, space);
  const reachesEnd = first + floors.length === act.length;
  return { ...drawing, floors, first, portrait: reachesEnd ? drawing.portrait : undefined };
}
