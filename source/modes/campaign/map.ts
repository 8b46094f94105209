import { at, type Dice, pick } from '../../engine/dice.ts';
import { EVENT_IDS } from './content/events.ts';
import { MONSTER_IDS, MONSTERS, type MonsterId } from './content/monsters/index.ts';
import type { Monster } from './content/monsters/monster.ts';
import { REGIONS, type RegionId, type RoadId } from './content/regions.ts';
import { deal } from './draws.ts';
import type { CampaignKnown, Contents, Floor, MapRoom, RoomKind } from './state.ts';

export const LANES = [0, 1, 2, 3] as const;

/** The rooms that each floor is dealt from. Floors that are all battle keep any route honest. */
const FLOOR_PLANS: readonly (readonly RoomKind[])[] = [
  ['fight', 'fight', 'fight', 'fight'],
  ['fight', 'fight', 'fight', 'event'],
  ['fight', 'fight', 'fight', 'elite'],
  ['fight', 'event', 'camp', 'camp'],
  ['fight', 'fight', 'elite', 'elite'],
  ['fight', 'fight', 'fight', 'event'],
  ['elite', 'event', 'camp', 'camp'],
  ['fight', 'fight', 'fight', 'fight'],
  ['fight', 'event', 'event', 'camp'],
  ['fight', 'fight', 'elite', 'elite'],
  ['camp', 'camp'],
  ['boss'],
];

/** Draws only from the `map` stream, so a seed gives everyone the same map however they fight. */
export function drawMap(road: RoadId, dice: Dice): Floor[] {
  const lanes = FLOOR_PLANS.map((plan) => drawLanes(plan.length, dice));
  const roadLength = REGIONS[road].queues.length;
  const events = deal(dice, EVENT_IDS, EVENT_IDS.length, 'map');
  let eventsDealt = 0;

  function furnish(kind: RoomKind, region: RegionId, queue: number): Contents {
    if (kind === 'camp') return { kind };
    if (kind === 'event') return { kind, event: at(events, eventsDealt++ % events.length) };
    return { kind, monsters: drawQueue(kind, region, queue, dice) };
  }

  return FLOOR_PLANS.map((plan, floor) => {
    const region = floor < roadLength ? road : 'castle';
    const queue = at(REGIONS[region].queues, floor < roadLength ? floor : floor - roadLength);
    const here = at(lanes, floor);
    const paths = drawPaths(here, lanes[floor + 1] ?? [], dice);
    const rooms = deal(dice, plan, here.length, 'map').map((kind, index): MapRoom => {
      const lane = at(here, index);
      const exits = paths.filter(([from]) => from === lane).map(([, to]) => to);
      return { lane, exits, contents: furnish(kind, region, queue) };
    });
    return { region, rooms };
  });
}

/** A floor lacks one lane at most, so every room has a neighbour on the floors either side. */
function drawLanes(width: number, dice: Dice): readonly number[] {
  if (width < LANES.length) return LANES.slice(1, 1 + width);
  const missing = dice(0, LANES.length, 'map');
  return LANES.filter((lane) => lane !== missing);
}

/** Every straight path, and one diagonal between each pair of lanes, so that none can cross. */
function drawPaths(
  here: readonly number[],
  next: readonly number[],
  dice: Dice,
): (readonly [number, number])[] {
  const exists = ([from, to]: readonly [number, number]): boolean => here.includes(from) && next.includes(to);
  return LANES.flatMap((lane) => {
    const diagonals = [[lane, lane + 1] as const, [lane + 1, lane] as const].filter(exists);
    return [...[[lane, lane] as const].filter(exists), ...deal(dice, diagonals, 1, 'map')];
  });
}

function drawQueue(kind: RoomKind, region: RegionId, length: number, dice: Dice): MonsterId[] {
  const locals = (rank: Monster['rank']): MonsterId[] =>
    MONSTER_IDS.filter((id) => MONSTERS[id].rank === rank && MONSTERS[id].haunts.includes(region));
  if (kind === 'boss') return locals('boss');

  const fighters = locals('fighter');
  const leader = pick(dice, kind === 'elite' ? locals('elite') : fighters, 'map');
  // Fighters may come in pairs, but two of one supporter would be a wall.
  const followers = [...fighters.filter((id) => id !== leader), ...fighters, ...locals('supporter')];
  return [leader, ...deal(dice, followers, kind === 'elite' ? REGIONS[region].escort : length - 1, 'map')];
}

export function roomAt(map: readonly Floor[], floor: number, lane: number | undefined): MapRoom | undefined {
  return map[floor]?.rooms.find((room) => room.lane === lane);
}

/** The room that the hero is in, or has just left. */
export function currentRoom({ map, trail }: Pick<CampaignKnown, 'map' | 'trail'>): MapRoom | undefined {
  return roomAt(map, trail.length - 1, trail.at(-1));
}

/** The rooms that can be entered next, top lane first. */
export function roomsAhead(known: Pick<CampaignKnown, 'map' | 'trail'>): readonly MapRoom[] {
  const exits = currentRoom(known)?.exits;
  return (known.map[known.trail.length]?.rooms ?? []).filter((room) => exits?.includes(room.lane) ?? true);
}

export function roomChoice(room: MapRoom): string {
  return `lane:${room.lane}`;
}
