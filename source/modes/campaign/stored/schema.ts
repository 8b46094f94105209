import * as v from 'valibot';
import { MAX_DIFFICULTY } from '../../../game-setup.ts';
import { byType, type ModeSchema, RESULT, whole } from '../../schema.ts';
import { LIMITS } from '../battle/limits.ts';
import { charms, moves, playable, potions, relics, rules, runRules } from '../content/catalog.ts';
import { REGION_IDS } from '../content/regions.ts';
import { STATS } from '../content/run-hooks.ts';
import type { CampaignEvent } from '../run/log.ts';
import { floorCount, LANES, roadsAfter, roomAt, roomsAhead } from '../run/map.ts';
import { roomKinds, scenes } from '../run/rooms/index.ts';
import type { CampaignKnown, CampaignSecret, Epilogue, Floor } from '../run/state.ts';
import { BATTLE_EVENTS, battle, battleFits, counts, death, hero, idIn, monsterId, ruleId } from './battle.ts';
import {
  amount,
  checkedOnce,
  figure,
  heroId,
  kitId,
  lane,
  list,
  secret,
  seed,
  suspects,
  totals,
  twistIds,
} from './parts.ts';

// Replay files come from strangers, so whatever passes these schemas must be safe to show and to play.

const floorNumber = whole(1, LIMITS.floors);
const difficulty = whole(0, MAX_DIFFICULTY);
const regionId = v.picklist(REGION_IDS);
const sceneId = idIn(scenes);
const twist = v.nullable(idIn(runRules));
const twists = v.optional(twistIds);
const prizeId = idIn({
  find: (id) => moves.find(id) ?? relics.find(id) ?? potions.find(id) ?? charms.find(id),
});
const discovered = list(idIn({ find: (id) => rules.find(id) ?? scenes.find(id) }), 0, 2000);
const run = v.object({ seed, difficulty, daily: v.boolean(), twist, twists });

const epilogue: v.GenericSchema<Epilogue> = v.object({
  result: RESULT,
  run,
  hero,
  totals,
  roads: list(regionId, 1, REGION_IDS.length),
  // A run can be abandoned before its first floor.
  floor: v.union([v.literal(0), floorNumber]),
  floors: floorNumber,
  damage: list(v.object({ by: ruleId, percent: whole(0, 100) }), 0, 8),
  death,
  score: figure,
});

const room = v.object({
  kind: idIn(roomKinds),
  lane,
  exits: list(lane, 0, 3),
  monsters: list(monsterId, 0, 12),
  scene: v.nullable(sceneId),
});

const floors: v.GenericSchema<readonly Floor[]> = v.pipe(
  list(v.object({ region: regionId, rooms: list(room, 1, LANES.length) }), 0, LIMITS.floors),
  v.check(leadsToTheEnd, 'The map has a dead end'),
  v.check((map) => floorCount(map) <= LIMITS.floors, 'The run is too long'),
);

const fields: v.GenericSchema<CampaignKnown> = v.object({
  run,
  hero: v.nullable(hero),
  map: checkedOnce(floors),
  trail: list(lane, 0, LIMITS.floors),
  suspects,
  totals,
  damage: counts,
  seen: checkedOnce(discovered),
  taken: checkedOnce(discovered),
  stage: v.variant('kind', [
    v.object({ kind: v.literal('heroes') }),
    v.object({ kind: v.literal('paths') }),
    v.object({ kind: v.literal('map') }),
    battle,
    v.object({ kind: v.literal('reward'), prizes: list(prizeId, 0, 4) }),
    v.object({ kind: v.literal('scene'), scene: sceneId, stock: list(v.nullable(prizeId), 0, 8) }),
    v.object({ kind: v.literal('ending'), epilogue }),
  ]),
});

const known: v.GenericSchema<CampaignKnown> = v.config(
  v.pipe(
    fields,
    v.check(
      ({ map, trail }) => trail.every((taken, index) => roomAt(map, index, taken)),
      'The trail leaves the map',
    ),
    v.check(stageFits, 'The run cannot be at this stage'),
  ),
  // Stop at the first failure, because each check above assumes that the earlier ones passed.
  { abortPipeEarly: true },
);

/**
 * Whether a stored map can be played through: its lanes are in order, and each room has either monsters or a
 * scene. Each room must lead to a neighbouring room, except the single fight that ends an act.
 */
function leadsToTheEnd(map: readonly Floor[]): boolean {
  return map.every(({ rooms }, index) =>
    rooms.every(
      ({ lane: own, exits, monsters, scene }, place) =>
        own > (rooms[place - 1]?.lane ?? -1) &&
        (scene === null) === monsters.length > 0 &&
        new Set(exits).size === exits.length &&
        exits.every((exit) => Math.abs(exit - own) <= 1 && roomAt(map, index + 1, exit)) &&
        (exits.length > 0 || (scene === null && rooms.length === 1)),
    ),
  );
}

function stageFits(state: CampaignKnown): boolean {
  const { stage, map, trail } = state;
  if (state.hero === null || stage.kind === 'heroes')
    return !state.hero && stage.kind === 'heroes' && map.length === 0;
  const actAhead = trail.length === map.length && roadsAfter(map).length > 0;
  if (stage.kind === 'paths') return actAhead;
  if (stage.kind === 'ending') return map.length > 0;
  if (stage.kind === 'battle') return trail.length > 0 && battleFits(stage, state.hero);
  return state.hero.health > 0 && (roomsAhead(state).length > 0 || (stage.kind === 'reward' && actAhead));
}

const event: v.GenericSchema<CampaignEvent> = byType([
  ...BATTLE_EVENTS,
  v.object({ type: v.literal('began'), difficulty, twist, twists }),
  v.object({ type: v.literal('hero-chosen'), hero: heroId, kit: v.optional(kitId) }),
  v.object({ type: v.literal('road-chosen'), road: regionId, boss: monsterId }),
  v.object({ type: v.literal('entered'), floor: floorNumber, region: regionId, room: idIn(roomKinds) }),
  v.object({ type: v.literal('found'), scene: sceneId }),
  v.object({ type: v.literal('paid'), amount: figure, health: amount }),
  v.object({ type: v.literal('wager-lost') }),
  v.object({ type: v.literal('changed'), stat: v.picklist(STATS), amount }),
  v.object({ type: v.picklist(['gained', 'gave-up', 'upgraded']), id: prizeId }),
  v.object({ type: v.literal('charmed'), charm: idIn(charms), move: idIn(playable) }),
  v.object({ type: v.literal('epilogue'), epilogue }),
  v.object({ type: v.literal('ended'), result: RESULT }),
]);

export const campaignSchema: ModeSchema<CampaignKnown, CampaignSecret, CampaignEvent> = {
  known,
  secret,
  event,
};
