import * as v from 'valibot';
import { type ModeSchema, RESULT, whole } from '../schema.ts';
import { ADVENTURER_IDS, FOE_IDS, GUESSES, PATH_IDS, REWARD_IDS, SPELL } from './content.ts';
import { type AdventureEvent, type AdventureKnown, type AdventureSecret, STAGES } from './state.ts';

const hero = v.picklist(ADVENTURER_IDS);
const foe = v.picklist(FOE_IDS);
const path = v.picklist(PATH_IDS);
const side = v.picklist(['hero', 'foe']);
const health = whole(-60, 99);
const amount = whole(0, 31);
const number = whole(0, 7);
const guess = whole(SPELL.min, SPELL.max);

export const adventureSchema: ModeSchema<AdventureKnown, AdventureSecret, AdventureEvent> = {
  known: v.object({
    stage: v.picklist(STAGES),
    hero,
    path,
    health,
    strength: amount,
    slain: number,
    foeHealth: whole(-60, 60),
    turn: side,
    // At least one number must be untried, or `imagine` would have no secret number to pick.
    tried: v.pipe(v.array(guess), v.maxLength(GUESSES.length - 1)),
    result: v.nullable(RESULT),
  }),
  secret: v.object({ number: whole(0, SPELL.max) }),
  event: v.variant('type', [
    v.object({ type: v.literal('start') }),
    v.object({ type: v.literal('hero'), hero }),
    v.object({ type: v.literal('path'), path }),
    v.object({ type: v.literal('meet'), hero, foe, number }),
    v.object({
      type: v.literal('attack'),
      by: side,
      hero,
      foe,
      strength: amount,
      damage: amount,
      from: health,
    }),
    v.object({ type: v.literal('slain'), hero, foe, number }),
    v.object({ type: v.literal('cleared'), hero, health }),
    v.object({ type: v.literal('reward'), reward: v.picklist(REWARD_IDS), from: health, to: health }),
    v.object({ type: v.literal('spell'), hero, guess, cast: v.boolean() }),
    v.object({ type: v.literal('end'), hero, result: RESULT }),
  ]),
};
