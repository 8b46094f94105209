import * as v from 'valibot';
import { whole } from '../../schema.ts';
import { LANES, roomAt, roomsAhead } from '../map.ts';
import { PHASE_NAMES, RUNES } from '../runes.ts';
import type { CampaignKnown, Floor, Foe, Stage } from '../state.ts';
import { TIP_IDS } from '../tips.ts';
import {
  amount,
  count,
  death,
  distinct,
  eventId,
  hero,
  list,
  MOST_FLOORS,
  monsterId,
  monsters,
  move,
  positive,
  potionId,
  range,
  regionId,
  relicId,
  run,
  rune,
  saga,
  tally,
} from './parts.ts';

const lane = whole(0, LANES.length - 1);
const camp = v.object({ kind: v.literal('camp') });
const event = v.object({ kind: v.literal('event'), event: eventId });

const floor: v.GenericSchema<Floor> = v.object({
  region: regionId,
  rooms: list(
    v.object({
      lane,
      exits: list(lane, 0, 3),
      contents: v.variant('kind', [
        v.object({ kind: v.picklist(['fight', 'elite', 'boss']), monsters }),
        camp,
        event,
      ]),
    }),
    1,
    LANES.length,
  ),
});

const foe: v.GenericSchema<Foe> = v.pipe(
  v.object({
    id: monsterId,
    serial: count,
    health: amount,
    maxHealth: positive,
    turns: count,
    might: count,
    armour: count,
    poison: count,
    spent: v.boolean(),
    loot: v.nullable(potionId),
  }),
  v.check(({ health, maxHealth }) => health <= maxHealth, 'A monster has more than its full health'),
);

const prize = v.variant('kind', [
  v.object({ kind: v.literal('relic'), id: relicId }),
  v.object({ kind: v.literal('potion'), id: potionId }),
]);

const stage: v.GenericSchema<Stage> = v.variant('kind', [
  v.object({ kind: v.literal('heroes') }),
  v.object({ kind: v.literal('paths') }),
  v.object({ kind: v.literal('map') }),
  v.object({
    kind: v.literal('battle'),
    foes: list(foe, 1, 12),
    round: count,
    blow: range,
    fury: count,
    lastMove: v.nullable(move),
    venom: count,
    vigour: count,
    shoved: v.boolean(),
    exchanged: v.boolean(),
    death,
  }),
  v.object({ kind: v.literal('reward'), prizes: list(prize, 1, 3) }),
  camp,
  event,
  v.object({ kind: v.literal('ending'), saga }),
]);

const fields: v.GenericSchema<CampaignKnown> = v.object({
  run,
  hero: v.nullable(hero),
  map: list(floor, 0, MOST_FLOORS),
  trail: list(lane, 0, MOST_FLOORS),
  suspects: list(list(rune, 1, RUNES.length), PHASE_NAMES.length, PHASE_NAMES.length),
  tally,
  tipsSeen: list(v.picklist(TIP_IDS), 0, 100),
  stage,
});

export const known: v.GenericSchema<CampaignKnown> = v.config(
  v.pipe(
    fields,
    v.check(({ map }) => leadsToTheEnd(map), 'The map has a dead end'),
    v.check(
      ({ map, trail }) => trail.every((taken, index) => roomAt(map, index, taken)),
      'The trail leaves the map',
    ),
    v.check(stageFits, 'The run cannot be at this stage'),
  ),
  // The checks lean on each other, and on the fields being sound.
  { abortPipeEarly: true },
);

/** Lanes are in order, every room leads on to a neighbour, and the last floor is a battle. */
function leadsToTheEnd(map: readonly Floor[]): boolean {
  return map.every(({ rooms }, index) =>
    rooms.every(
      (room, place) =>
        room.lane > (rooms[place - 1]?.lane ?? -1) &&
        distinct(room.exits) &&
        room.exits.every((exit) => Math.abs(exit - room.lane) <= 1 && roomAt(map, index + 1, exit)) &&
        (index === map.length - 1 ? 'monsters' in room.contents : room.exits.length > 0),
    ),
  );
}

function stageFits(state: CampaignKnown): boolean {
  const { kind } = state.stage;
  if ((state.hero === null) !== (kind === 'heroes')) return false;
  if (kind === 'heroes' || kind === 'paths') return state.map.length === 0;
  if (kind === 'battle' || kind === 'ending') return state.trail.length > 0;
  return roomsAhead(state).length > 0;
}
