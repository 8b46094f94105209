import type { Dice } from '../../../engine/dice.ts';
import { pick } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import { ACTS, REGIONS, type RegionId } from '../content/regions.ts';
import type { Terms } from '../content/run-hooks.ts';
import { deal } from './draws.ts';
import { roomKinds } from './rooms/index.ts';
import type { RoomKind } from './rooms/room.ts';
import type { CampaignKnown, Floor, MapRoom } from './state.ts';

export const LANES = [0, 1, 2, 3] as const;
const FLOORS_AN_ACT = Math.max(...roomKinds.all.map(({ perFloor }) => perFloor.length));

type Route = Pick<CampaignKnown, 'map' | 'trail'>;

export function actOf(region: RegionId): number {
  return ACTS.findIndex((roads) => roads.includes(region));
}

/** The regions that the player can choose for the next act. Empty once the last act is on the map. */
export function roadsAfter(map: readonly Floor[]): readonly RegionId[] {
  const last = map.at(-1);
  return ACTS[last ? actOf(last.region) + 1 : 0] ?? [];
}

/** How many floors the whole run has, including the acts that are not on the map yet. */
export function floorCount(map: readonly Floor[]): number {
  const last = map.at(-1);
  return map.length + FLOORS_AN_ACT * (ACTS.length - (last ? actOf(last.region) + 1 : 0));
}

/**
 * Generates the floors of one act. Only the `map` stream of the dice is used, and play never changes how
 * often it is rolled, so a seed gives every player the same rooms.
 */
export function drawAct(map: readonly Floor[], road: RegionId, terms: Terms, dice: Dice): Floor[] {
  const kinds = Array.from({ length: FLOORS_AN_ACT }, (_, floor) => {
    const deck = roomKinds.all.flatMap((kind) =>
      Array.from({ length: kind.perFloor[floor] ?? 0 }, () => kind),
    );
    return dealApart(dice, deck);
  });
  // A floor with fewer rooms than lanes uses the middle lanes.
  const lanes = kinds.map(({ length }) => (length < LANES.length ? LANES.slice(1, 1 + length) : [...LANES]));
  const earlier = map.flatMap(({ rooms }) => rooms);
  const meetings = drawMeetings(dice);
  return kinds.map((dealt, floor) => {
    const beside: MapRoom[] = [];
    const site = { dice, region: REGIONS[road], terms, act: actOf(road), floor, earlier, beside };
    for (const [index, kind] of dealt.entries()) {
      const lane = at(at(lanes, floor), index);
      beside.push({
        kind: kind.id,
        lane,
        exits: exitsOf(lane, lanes[floor + 1] ?? [], at(meetings, floor)),
        ...kind.furnish(site),
      });
    }
    earlier.push(...beside);
    return { region: road, rooms: beside };
  });
}

/** Deals a floor's kinds of room so that no two neighbours match, since a fork offers two neighbours. */
function dealApart(dice: Dice, deck: readonly RoomKind[]): RoomKind[] {
  const left = [...deck];
  const dealt: RoomKind[] = [];
  while (dealt.length < LANES.length) {
    const [kind] = deal(
      dice,
      left.filter((other) => other !== dealt.at(-1)),
      1,
      'map',
    );
    if (!kind) break;
    dealt.push(...left.splice(left.indexOf(kind), 1));
  }
  return dealt;
}

/**
 * Picks, for each floor, the lane that its diagonal paths lead towards. Paths that all lead towards one lane
 * never cross, but the room in that lane gets no fork. So the next floor picks a distant lane, which keeps a
 * route from going without a fork twice in a row.
 */
function drawMeetings(dice: Dice): number[] {
  const meetings: number[] = [];
  while (meetings.length < FLOORS_AN_ACT) {
    const far = LANES.filter((lane) => Math.abs(lane - (meetings.at(-1) ?? Infinity)) > 1);
    meetings.push(pick(dice, far, 'map'));
  }
  return meetings;
}

/**
 * The lanes that a room leads to: straight on, and one lane towards `meeting`. If the next floor has neither,
 * the room leads to the neighbouring lane.
 */
function exitsOf(lane: number, next: readonly number[], meeting: number): number[] {
  const exits = next.filter((other) => other === lane || other === lane + Math.sign(meeting - lane));
  return exits.length > 0 ? exits : next.filter((other) => Math.abs(other - lane) === 1);
}

export function roomAt(map: readonly Floor[], floor: number, lane: number | undefined): MapRoom | undefined {
  return map[floor]?.rooms.find((room) => room.lane === lane);
}

/** The room that the hero is in, or has just left. */
export function currentRoom({ map, trail }: Route): MapRoom | undefined {
  return roomAt(map, trail.length - 1, trail.at(-1));
}

/** The rooms that can be entered next, top lane first. An act can be begun in any lane. */
export function roomsAhead(known: Route): readonly MapRoom[] {
  const exits = currentRoom(known)?.exits ?? [];
  const rooms = known.map[known.trail.length]?.rooms ?? [];
  return exits.length === 0 ? rooms : rooms.filter(({ lane }) => exits.includes(lane));
}

/** The index of the first floor of the latest act on the map. */
export function actStart(map: readonly Floor[]): number {
  return map.slice(0, -1).findLastIndex(({ rooms }) => rooms.every(({ exits }) => exits.length === 0)) + 1;
}

export function roomChoice(room: MapRoom): string {
  return `lane:${room.lane}`;
}
