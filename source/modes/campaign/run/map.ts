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

/** The roads of the act that comes after those on the map. */
export function roadsAfter(map: readonly Floor[]): readonly RegionId[] {
  const last = map.at(-1);
  return ACTS[last ? actOf(last.region) + 1 : 0] ?? [];
}

/** How many floors the run has in all, drawn or not. */
export function floorCount(map: readonly Floor[]): number {
  const last = map.at(-1);
  return map.length + FLOORS_AN_ACT * (ACTS.length - (last ? actOf(last.region) + 1 : 0));
}

/** Draws only from the `map` stream, and as often whatever came before, so that a seed gives everyone the same rooms. */
export function drawAct(map: readonly Floor[], road: RegionId, terms: Terms, dice: Dice): Floor[] {
  const kinds = Array.from({ length: FLOORS_AN_ACT }, (_, floor) => {
    const deck = roomKinds.all.flatMap((kind) =>
      Array.from({ length: kind.perFloor[floor] ?? 0 }, () => kind),
    );
    return dealApart(dice, deck);
  });
  // A narrow floor keeps to the middle lanes.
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

/** A fork is between neighbours, so no two of those are of one kind. */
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
 * For each floor, the lane that its side roads lean towards. Roads that lean towards one lane never cross, but
 * that lane's own room has no fork. So the next floor leans towards a far lane, which few routes have led to.
 */
function drawMeetings(dice: Dice): number[] {
  const meetings: number[] = [];
  while (meetings.length < FLOORS_AN_ACT) {
    const far = LANES.filter((lane) => Math.abs(lane - (meetings.at(-1) ?? Infinity)) > 1);
    meetings.push(pick(dice, far, 'map'));
  }
  return meetings;
}

/** A room leads straight on, and one lane towards `meeting`. Where the next floor is narrow, it leads to the nearest lane. */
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

/** The first floor of the latest act on the map. */
export function actStart(map: readonly Floor[]): number {
  return map.slice(0, -1).findLastIndex(({ rooms }) => rooms.every(({ exits }) => exits.length === 0)) + 1;
}

export function roomChoice(room: MapRoom): string {
  return `lane:${room.lane}`;
}
