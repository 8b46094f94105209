import * as v from 'valibot';
import { MAX_MONSTERS } from '../../game-setup.ts';
import { HINTS } from '../hints.ts';
import { type ModeSchema, RESULT, whole } from '../schema.ts';
import {
  type MasherEvent,
  type MasherKnown,
  type MasherSecret,
  MONSTER_ATTACK,
  MONSTER_HEALTH,
  type Monster,
  PLAYER,
} from './state.ts';

const health = whole(-MONSTER_ATTACK.max, PLAYER.health + PLAYER.bounty * MAX_MONSTERS);
const amount = whole(-99, 99);
const count = whole(0, MAX_MONSTERS);
const hint = whole(0, HINTS.length - 1);

const queue = v.pipe(
  v.array(
    v.tuple([whole(MONSTER_HEALTH.min, MONSTER_HEALTH.max), whole(MONSTER_ATTACK.min, MONSTER_ATTACK.max)]),
  ),
  v.maxLength(MAX_MONSTERS),
);

// The queues that have passed the schema. All of a game's turns share one long queue, so it is checked once.
const soundQueues = new WeakSet<object>();
function isSoundQueue(monsters: unknown): boolean {
  if (!Array.isArray(monsters)) return false;
  if (!soundQueues.has(monsters) && v.is(queue, monsters)) soundQueues.add(monsters);
  return soundQueues.has(monsters);
}

function hangsTogether(known: MasherKnown): boolean {
  if (known.result) return known.hint === null;
  const monster = known.monsters[known.slain];
  if (!monster) return false;
  return known.hint === null || (HINTS[known.hint]?.min ?? 0) <= monster[1];
}

export const masherSchema: ModeSchema<MasherKnown, MasherSecret, MasherEvent> = {
  known: v.pipe(
    v.object({
      monsters: v.custom<readonly Monster[]>(isSoundQueue),
      slain: count,
      monsterHealth: whole(-99, MONSTER_HEALTH.max),
      health,
      peak: v.pipe(health, v.minValue(1)),
      hint: v.nullable(hint),
      revived: v.boolean(),
      result: v.nullable(RESULT),
    }),
    v.check((known) => hangsTogether(known)),
  ),
  secret: v.object({ blow: whole(0, MONSTER_ATTACK.max) }),
  event: v.variant('type', [
    v.object({ type: v.literal('appears'), number: count, count, health: amount, attack: amount }),
    v.object({ type: v.literal('hint'), hint }),
    v.object({
      type: v.literal('round'),
      attack: amount,
      defense: amount,
      blow: amount,
      health,
      monsterHealth: amount,
    }),
    v.object({ type: v.literal('slain'), number: count, from: health, to: health }),
    v.object({ type: v.literal('end'), result: RESULT }),
  ]),
};
