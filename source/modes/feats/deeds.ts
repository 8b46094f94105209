// The parts of a stored turn that feats look at. Reading only these is many times quicker than checking a game
// whole. Every revision since the second has stored these events in the same way.
import * as v from 'valibot';
import { REVISION_1_EVENT_TYPES, upgradeRevision1Event } from '../revisions/revision-1-events.ts';

const id = v.string();
const amount = v.number();
const who = v.object({ id, serial: amount });

const DEED = v.variant('type', [
  v.object({ type: v.literal('hit'), who, by: id, kind: id, damage: amount }),
  v.object({ type: v.literal('hurt'), damage: amount, blocked: v.optional(amount, 0) }),
  v.object({ type: v.literal('played'), move: id }),
  v.object({ type: v.literal('fell'), who }),
  v.object({ type: v.literal('blow-lost'), by: v.nullable(id) }),
  v.object({ type: v.literal('trick'), by: id }),
  v.object({ type: v.literal('guessed'), answer: id }),
  v.object({ type: v.literal('entered'), floor: amount, region: id, room: id }),
  v.object({ type: v.literal('met'), monsters: v.array(id) }),
  v.object({ type: v.literal('cleared') }),
  v.object({ type: v.literal('ended'), result: id }),
]);

/** An event that some feat looks at. */
export type Deed = v.InferOutput<typeof DEED>;

const TYPE = v.object({ type: id });
const WANTED: ReadonlySet<string> = new Set([
  ...DEED.options.map(({ entries }) => entries.type.literal),
  ...REVISION_1_EVENT_TYPES,
]);

export function deedsIn(event: unknown): Deed[] {
  // Most events are of no interest, and a failed parse is slow.
  if (!v.is(TYPE, event) || !WANTED.has(event.type)) return [];
  const today = v.safeParse(DEED, event, { abortEarly: true });
  return today.success ? [today.output] : upgradeRevision1Event(event);
}

/** A beat's state, or only the fields of it that changed. */
const SCENE = v.object({
  hero: v.nullish(
    v.object({
      id,
      health: amount,
      gold: v.optional(amount),
      moves: v.optional(v.array(id)),
      charms: v.optional(v.record(id, id)),
    }),
  ),
  stage: v.optional(
    v.object({
      round: v.optional(amount),
      dice: v.optional(v.array(amount)),
      chain: v.optional(v.array(amount)),
      foes: v.optional(v.array(v.object({ serial: amount }))),
    }),
  ),
});
export type Scene = v.InferOutput<typeof SCENE>;

/** A turn as it is played, or as a line of its file holds it. */
export const TOLD_TURN = v.object({
  /** The revision of the rules that played the turn. Only a line of a file has one. */
  revision: v.optional(amount),
  choice: v.optional(id),
  beats: v.array(v.object({ events: v.array(v.unknown()), known: SCENE })),
});
