// The little that feats ask of a stored turn. Reading only this is many times quicker than checking a game
// whole, and it needs no upgrade: every revision has stored these in the same way, or as told below.
import * as v from 'valibot';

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

const OF_REVISION_1 = v.variant('type', [
  v.object({ type: v.literal('hit'), monster: id, by: id, damage: amount }),
  v.object({ type: v.literal('blow'), blow: amount, blocked: amount }),
  v.object({ type: v.literal('potion-used'), potion: id }),
  v.object({ type: v.picklist(['fell', 'missed', 'trick', 'stolen']), monster: id }),
]);

/** Revision 1 did not tell one goblin from the next. */
const NO_SERIAL = -1;

function fromRevision1(event: v.InferOutput<typeof OF_REVISION_1>): Deed[] {
  switch (event.type) {
    case 'hit': {
      const { monster, by, damage } = event;
      const hit = { type: 'hit', who: { id: monster, serial: NO_SERIAL }, by, damage } as const;
      if (!['attack', 'defend', 'skill'].includes(by))
        return [{ ...hit, kind: by === 'mash' ? by : 'effect' }];
      return [
        { type: 'played', move: by },
        { ...hit, kind: 'move' },
      ];
    }
    case 'blow':
      return [{ type: 'hurt', damage: event.blow - event.blocked, blocked: event.blocked }];
    case 'potion-used':
      return [{ type: 'played', move: event.potion }];
    case 'fell':
      return [{ type: 'fell', who: { id: event.monster, serial: NO_SERIAL } }];
    case 'missed':
      return [{ type: 'blow-lost', by: 'dodge' }];
    default:
      return [{ type: 'trick', by: event.monster }];
  }
}

const TYPE = v.object({ type: id });
const WANTED: ReadonlySet<string> = new Set([
  ...DEED.options.map(({ entries }) => entries.type.literal),
  ...['blow', 'potion-used', 'missed', 'stolen'],
]);

export function deedsIn(event: unknown): Deed[] {
  // Most events are of no interest, and a failed parse is dear.
  if (!v.is(TYPE, event) || !WANTED.has(event.type)) return [];
  const today = v.safeParse(DEED, event, { abortEarly: true });
  if (today.success) return [today.output];
  return v.is(OF_REVISION_1, event) ? fromRevision1(event) : [];
}

/** A beat's state, or only the fields of it that changed. */
const SCENE = v.object({
  hero: v.nullish(v.object({ id, health: amount, gold: v.optional(amount), moves: v.optional(v.array(id)) })),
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
  choice: v.optional(id),
  beats: v.array(v.object({ events: v.array(v.unknown()), known: SCENE })),
});
