import { roomAt, roomsAhead } from '../../modes/campaign/run/map.ts';
import type { CampaignKnown, MapRoom } from '../../modes/campaign/run/state.ts';

/** The expected result of entering a room. `health` is what the hero leaves with. */
export interface Visit {
  readonly health: number;
  /** The worth of the room's rewards, less the cost of the risk of dying there. */
  readonly gain: number;
}

export type Visitor = (room: MapRoom, floor: number, health: number) => Visit;

/**
 * The worth of a point of health left at the end of an act. It is low because beating the boss heals fully.
 */
const HEALTH_LEFT = 0.15;
/** Health is rounded to this step when caching routes, so that similar routes are worked out only once. */
const HEALTH_STEP = 2;

/** The worth of the best route through each room that can be entered next. */
export function weighRoutes(known: CampaignKnown, health: number, visit: Visitor): number[] {
  const solved = new Map<string, number>();
  function through(room: MapRoom, floor: number, arriving: number): number {
    const key = `${floor} ${room.lane} ${Math.round(arriving / HEALTH_STEP)}`;
    let worth = solved.get(key);
    if (worth === undefined) {
      const { health: left, gain } = visit(room, floor, arriving);
      const onward = room.exits.flatMap((lane) => roomAt(known.map, floor + 1, lane) ?? []);
      // A route that looks fatal was already penalised in `gain`. Go on with 1 health, as it may still be
      // best.
      const rest = onward.map((next) => through(next, floor + 1, Math.max(1, left)));
      worth = gain + (rest.length > 0 ? Math.max(...rest) : HEALTH_LEFT * left);
      solved.set(key, worth);
    }
    return worth;
  }
  return roomsAhead(known).map((room) => through(room, known.trail.length, health));
}
