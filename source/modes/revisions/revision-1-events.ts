// Revision 1 stored a fight's events in shapes of its own. Feats read them in the shapes of later revisions.
import * as v from 'valibot';

const id = v.string();
const amount = v.number();

const OLD_EVENT = v.variant('type', [
  v.object({ type: v.literal('hit'), monster: id, by: id, damage: amount }),
  v.object({ type: v.literal('blow'), blow: amount, blocked: amount }),
  v.object({ type: v.literal('potion-used'), potion: id }),
  v.object({ type: v.picklist(['fell', 'missed', 'trick', 'stolen']), monster: id }),
]);

/** The types of event that `upgradeRevision1Event` reads. */
export const REVISION_1_EVENT_TYPES: readonly string[] = OLD_EVENT.options.flatMap(({ entries: { type } }) =>
  'literal' in type ? [type.literal] : type.options,
);

interface Monster {
  readonly id: string;
  readonly serial: number;
}

/** The part of a later revision's event that revision 1 had the facts for. */
type LaterEvent =
  | { type: 'hit'; who: Monster; by: string; kind: string; damage: number }
  | { type: 'hurt'; damage: number; blocked: number }
  | { type: 'played'; move: string }
  | { type: 'fell'; who: Monster }
  | { type: 'blow-lost'; by: string }
  | { type: 'trick'; by: string };

/** Revision 1 did not tell one goblin from the next. */
const NO_SERIAL = -1;

const MOVES: readonly string[] = ['attack', 'defend', 'skill'];

/** The events that a later revision would have stored in place of this one. Any other value gives none. */
export function upgradeRevision1Event(event: unknown): LaterEvent[] {
  if (!v.is(OLD_EVENT, event)) return [];
  switch (event.type) {
    case 'hit': {
      const { monster, by, damage } = event;
      const hit = { type: 'hit', who: { id: monster, serial: NO_SERIAL }, by, damage } as const;
      if (!MOVES.includes(by)) return [{ ...hit, kind: by === 'mash' ? by : 'effect' }];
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
    case 'trick':
    case 'stolen':
      return [{ type: 'trick', by: event.monster }];
  }
}
