// Explains why the coach advises a room, by comparing the best route through it with the best through a rival
// room.

import { at } from '../../../engine/lists.ts';
import { roomChoice, roomsAhead } from '../../../modes/campaign/run/map.ts';
import { roomKinds } from '../../../modes/campaign/run/rooms/index.ts';
import { type CampaignKnown, heroOf, type MapRoom } from '../../../modes/campaign/run/state.ts';
import { roomLabel } from '../../../modes/campaign/words/rooms.ts';
import { type Visit, type Visitor, weighRoutes } from '../routes.ts';
import { visitor } from '../strategy.ts';
import { firstThatFits, inOrder } from './wording.ts';

const LONGEST_PLAN = 3;
/**
 * The least difference in health that is worth giving as a reason. Less is within the error of one trial
 * fight.
 */
const TELLING = 3;

interface Stop extends Visit {
  readonly room: MapRoom;
  /** The room's name on the map, when it is on offer. */
  readonly label: string;
  /** The health that the hero comes in with. */
  readonly arriving: number;
}

/** The rooms from this one to the act's end, as the planner would take them. */
function routeThrough(known: CampaignKnown, room: MapRoom, arriving: number, visit: Visitor): Stop[] {
  const stop = {
    room,
    label: roomLabel(room, roomsAhead(known)),
    arriving,
    ...visit(room, known.trail.length, arriving),
  };
  if (room.exits.length === 0) return [stop];
  const there = { ...known, trail: [...known.trail, room.lane] };
  const health = Math.max(1, stop.health);
  const worths = weighRoutes(there, health, visit);
  const next = roomsAhead(there)[worths.indexOf(Math.max(...worths))];
  return next ? [stop, ...routeThrough(there, next, health, visit)] : [stop];
}

function kindName({ room }: Stop): string {
  return roomKinds.get(room.kind).name;
}

/** Ways to name the start of a route, longest first: by three rooms, by two, and by one. */
function plansOf(route: readonly Stop[]): string[] {
  const names = route.map((stop, index) => (index === 0 ? stop.label : kindName(stop)));
  return [LONGEST_PLAN, 2, 1].map((length) => inOrder(names.slice(0, length)));
}

function* reasons(ours: readonly Stop[], theirs: readonly Stop[]): Iterable<string> {
  const [first, rival] = [at(ours, 0), at(theirs, 0)];
  const other = rival.label;
  const say = (words: string): string[] => plansOf(ours).map((plan) => `${plan}: ${words}.`);
  if (first.room === rival.room) yield* say('the only way on');

  const deadly = (route: readonly Stop[]): Stop | undefined =>
    route.slice(0, -1).find(({ health }) => health <= 0);
  if (deadly(theirs) && !deadly(ours)) yield* say(`the way by ${other} could kill you`);

  const [mine, others] = [Math.round(at(ours, -1).arriving), Math.round(at(theirs, -1).arriving)];
  const healthier = say(`reach the boss with about ${mine} health, not ${others}`);
  if (mine - others >= 2 * TELLING) yield* healthier;

  const count = (route: readonly Stop[], stop: Stop): number =>
    route.filter(({ room }) => room.kind === stop.room.kind).length;
  const [prize] = ours
    .filter((stop) => stop.gain > 0 && count(ours, stop) > count(theirs, stop))
    .sort((one, another) => another.gain - one.gain);
  if (prize) {
    const more = count(ours, prize) - count(theirs, prize);
    const rooms = `${more} more ${kindName(prize)}${more > 1 ? 's' : ''}`;
    if (prize.room.scene === null && !deadly(ours)) yield* say(`${rooms} to loot, and you should last`);
    yield* say(`${rooms} than by ${other}`);
  }
  if (mine - others >= TELLING) yield* healthier;
  yield* say(`much the same as ${other}`);
}

/** Why one of the rooms ahead is better than the first of its rivals. */
export function roomReason(
  known: CampaignKnown,
  choice: string,
  [rival = choice]: readonly string[],
): string {
  const hero = heroOf(known);
  const visit = visitor(known, hero, 0);
  const rooms = roomsAhead(known);
  const route = (wanted: string): Stop[] =>
    routeThrough(
      known,
      rooms.find((room) => roomChoice(room) === wanted) ?? at(rooms, 0),
      hero.health,
      visit,
    );
  return firstThatFits(reasons(route(choice), route(rival)));
}
