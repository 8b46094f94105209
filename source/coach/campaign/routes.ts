import { roomAt, roomsAhead } from '../../modes/campaign/run/map.ts';
import type { CampaignKnown, MapRoom } from '../../modes/campaign/run/state.ts';

/** What a room does to a hero who enters it with some health. */
export interface Visit {
  readonly health: number;
  /** All else that it is worth, less the risk of dying in it. */
  readonly gain: number;
}

export type Visitor = (room: MapRoom, floor: number, health: number) => Visit;

/** Health that is left when an act ends is worth little, since its boss heals it. */
const HEALTH_LEFT = 0.15;
/** Routes that reach a room with about the same health share their future, which keeps the search linear. */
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
      // A route that looks fatal has paid for that already, and may still be the best there is.
      const rest = onward.map((next) => through(next, floor + 1, Math.max(1, left)));
      worth = gain + (rest.length > 0 ? Math.max(...rest) : HEALTH_LEFT * left);
      solved.set(key, worth);
    }
    return worth;
  }
  return roomsAhead(known).map((room) => through(room, known.trail.length, health));
}
