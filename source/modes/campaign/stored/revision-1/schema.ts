import * as v from 'valibot';
import { RESULT, whole } from '../../../schema.ts';
import * as is from '../parts.ts';
import * as NAMES from './names.ts';

// The shapes that revision 1 stored. Whether they make a sound run is checked after the upgrade.

function keyOf<Id extends string>(table: Readonly<Record<Id, unknown>>): v.GenericSchema<Id> {
  return v.picklist(Object.keys(table) as Id[]);
}

const { amount, count, list } = is;
const monster = keyOf(NAMES.MONSTERS);
const relic = keyOf(NAMES.RELICS);
const potion = keyOf(NAMES.POTIONS);
const region = keyOf(NAMES.REGIONS);
const monsters = list(monster, 1, 12);
const killer = v.union([monster, v.literal('venom')]);
const move = v.picklist(['attack', 'defend', 'skill', 'potion', 'guess']);
const difficulty = whole(0, 5);
const floor = whole(1, 12);
const run = v.object({ seed: is.seed, difficulty, daily: v.boolean() });
const death = v.nullable(v.object({ by: killer, damage: count, health: amount, escape: v.nullable(move) }));
const camp = v.object({ kind: v.literal('camp') });
const scene = v.object({ kind: v.literal('event'), event: keyOf(NAMES.EVENTS) });

const hero = v.object({
  id: is.heroId,
  health: amount,
  maxHealth: is.positive,
  strength: count,
  weapon: is.range,
  guard: is.range,
  focus: count,
  maxFocus: count,
  relics: list(relic, 0, 64),
  potions: list(potion, 0, 9),
});

const saga = v.object({
  result: RESULT,
  run,
  hero,
  tally: is.totals,
  road: region,
  floor,
  floors: floor,
  death,
  score: count,
});

const foe = v.object({
  id: monster,
  serial: count,
  health: amount,
  maxHealth: is.positive,
  turns: count,
  might: count,
  armour: count,
  poison: count,
  spent: v.boolean(),
  loot: v.nullable(potion),
});

const battle = v.object({
  kind: v.literal('battle'),
  foes: list(foe, 1, 12),
  round: count,
  blow: is.range,
  fury: count,
  lastMove: v.nullable(move),
  venom: count,
  vigour: count,
  shoved: v.boolean(),
  exchanged: v.boolean(),
  death,
});

const room = v.object({
  lane: is.lane,
  exits: list(is.lane, 0, 3),
  contents: v.variant('kind', [
    v.object({ kind: v.picklist(['fight', 'elite', 'boss']), monsters }),
    camp,
    scene,
  ]),
});

const prize = v.variant('kind', [
  v.object({ kind: v.literal('relic'), id: relic }),
  v.object({ kind: v.literal('potion'), id: potion }),
]);

export const known = v.object({
  run,
  hero: v.nullable(hero),
  map: list(v.object({ region, rooms: list(room, 1, 4) }), 0, 12),
  trail: list(is.lane, 0, 12),
  suspects: is.suspects,
  tally: is.totals,
  stage: v.variant('kind', [
    v.object({ kind: v.literal('heroes') }),
    v.object({ kind: v.literal('paths') }),
    v.object({ kind: v.literal('map') }),
    battle,
    v.object({ kind: v.literal('reward'), prizes: list(prize, 1, 3) }),
    camp,
    scene,
    v.object({ kind: v.literal('ending'), saga }),
  ]),
});

const harm = v.union([
  v.picklist(['attack', 'defend', 'skill', 'counter', 'mash', 'poison', 'spell']),
  relic,
  potion,
]);

export const event = v.variant('type', [
  v.object({ type: v.literal('began'), difficulty }),
  v.object({ type: v.literal('hero-chosen'), hero: is.heroId }),
  v.object({ type: v.literal('road-chosen'), road: region }),
  v.object({ type: v.literal('entered'), floor, region, room: keyOf(NAMES.ROOMS) }),
  v.object({ type: v.literal('found'), event: keyOf(NAMES.EVENTS) }),
  v.object({ type: v.literal('met'), monsters }),
  v.object({ type: v.picklist(['stepped-up', 'fell', 'shoved', 'missed']), monster }),
  v.object({
    type: v.literal('hit'),
    hero: is.heroId,
    monster,
    by: harm,
    damage: count,
    soaked: count,
    health: amount,
  }),
  v.object({ type: v.literal('blow'), monster, blow: count, blocked: count }),
  v.object({ type: v.literal('hurt'), by: killer, damage: count }),
  v.object({ type: v.literal('trick'), monster, amount }),
  v.object({ type: v.literal('stolen'), monster, potion }),
  v.object({ type: v.literal('fury'), fury: count }),
  v.object({ type: v.literal('focused'), focus: count, by: v.nullable(relic) }),
  v.object({ type: v.picklist(['potion-used', 'potion-gained', 'potion-traded']), potion }),
  v.object({ type: v.literal('guessed'), guess: is.rune, answer: is.answer }),
  v.object({ type: v.literal('cleared') }),
  v.object({ type: v.literal('healed'), amount: count, health: amount, by: v.nullable(relic) }),
  v.object({ type: v.literal('paid'), amount: count, health: amount }),
  v.object({ type: v.literal('changed'), stat: keyOf(NAMES.STATS), amount }),
  v.object({ type: v.literal('relic-gained'), relic }),
  v.object({ type: v.literal('clue'), phase: is.runeIndex, clue: is.clue }),
  v.object({ type: v.literal('saga'), saga }),
  v.object({ type: v.literal('ended'), result: RESULT }),
]);

export type OldKnown = v.InferOutput<typeof known>;
export type OldEvent = v.InferOutput<typeof event>;
export type OldHero = v.InferOutput<typeof hero>;
export type OldRoom = v.InferOutput<typeof room>;
export type OldBattle = v.InferOutput<typeof battle>;
export type OldSaga = v.InferOutput<typeof saga>;
