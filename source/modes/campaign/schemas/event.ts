import * as v from 'valibot';
import { RESULT, whole } from '../../schema.ts';
import { POTION_IDS } from '../content/potions.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { idsOf } from '../content/table.ts';
import { type CampaignEvent, STATS, STROKES } from '../events.ts';
import { ROOM_NAMES } from '../prose.ts';
import { PHASE_NAMES, RUNES } from '../runes.ts';
import {
  amount,
  count,
  difficulty,
  eventId,
  floorNumber,
  heroId,
  killer,
  monsterId,
  monsters,
  potionId,
  regionId,
  relicId,
  rune,
  saga,
} from './parts.ts';

const clue = v.object({
  kind: v.picklist(['odd', 'even', 'above', 'below']),
  bound: whole(0, RUNES.length),
});

export const event: v.GenericSchema<CampaignEvent> = v.variant('type', [
  v.object({ type: v.literal('began'), difficulty }),
  v.object({ type: v.literal('hero-chosen'), hero: heroId }),
  v.object({ type: v.literal('road-chosen'), road: regionId }),
  v.object({
    type: v.literal('entered'),
    floor: floorNumber,
    region: regionId,
    room: v.picklist(idsOf(ROOM_NAMES)),
  }),
  v.object({ type: v.literal('found'), event: eventId }),
  v.object({ type: v.literal('met'), monsters }),
  v.object({ type: v.literal('stepped-up'), monster: monsterId }),
  v.object({
    type: v.literal('hit'),
    hero: heroId,
    monster: monsterId,
    by: v.picklist([...STROKES, ...RELIC_IDS, ...POTION_IDS]),
    damage: count,
    soaked: count,
    health: amount,
  }),
  v.object({ type: v.literal('fell'), monster: monsterId }),
  v.object({ type: v.literal('shoved'), monster: monsterId }),
  v.object({ type: v.literal('missed'), monster: monsterId }),
  v.object({ type: v.literal('blow'), monster: monsterId, blow: count, blocked: count }),
  v.object({ type: v.literal('hurt'), by: killer, damage: count }),
  v.object({ type: v.literal('trick'), monster: monsterId, amount }),
  v.object({ type: v.literal('stolen'), monster: monsterId, potion: potionId }),
  v.object({ type: v.literal('fury'), fury: count }),
  v.object({ type: v.literal('focused'), focus: count, by: v.nullable(relicId) }),
  v.object({ type: v.literal('potion-used'), potion: potionId }),
  v.object({ type: v.literal('guessed'), guess: rune, answer: v.picklist(['right', 'higher', 'lower']) }),
  v.object({ type: v.literal('cleared') }),
  v.object({ type: v.literal('healed'), amount: count, health: amount, by: v.nullable(relicId) }),
  v.object({ type: v.literal('paid'), amount: count, health: amount }),
  v.object({ type: v.literal('changed'), stat: v.picklist(STATS), amount }),
  v.object({ type: v.literal('relic-gained'), relic: relicId }),
  v.object({ type: v.literal('potion-gained'), potion: potionId }),
  v.object({ type: v.literal('potion-traded'), potion: potionId }),
  v.object({ type: v.literal('clue'), phase: whole(0, PHASE_NAMES.length - 1), clue }),
  v.object({ type: v.literal('saga'), saga }),
  v.object({ type: v.literal('ended'), result: RESULT }),
]);
