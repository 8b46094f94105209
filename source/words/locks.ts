// The words for why an option cannot be picked.
import type { Lock } from '../engine/facts/lock.ts';
import { counted, withoutFullStop } from '../text/figures.ts';

type LockOf<Kind extends Lock['kind']> = Lock & { readonly kind: Kind };

const LOCK_WORDS: { readonly [Kind in Lock['kind']]: (lock: LockOf<Kind>) => string } = {
  // These words do not promise that the move will be ready, because the hero may then lack the Focus for it.
  cooldown: ({ turns }) => `must wait ${counted(turns, 'turn')}`,
  'needs-focus': ({ amount }) => `needs ${amount} Focus`,
  'needs-gold': ({ amount }) => `needs ${amount} gold`,
  'needs-health': ({ amount }) => `needs over ${amount} health`,
  'needs-max-health': ({ amount }) => `needs over ${amount} maximum health`,
  'needs-feat': ({ feat }) => `the feat ${feat.name} opens it. ${withoutFullStop(feat.text)}`,
  'own-rule': ({ text }) => text,
  'empty-slot': () => 'it holds no move',
  'used-this-turn': () => 'used this turn',
  'one-a-turn': () => 'one a turn',
  alone: () => 'only one monster is left',
  'fits-no-move': () => 'it fits none of your moves',
  'no-potions': () => 'none left',
  'ruled-out': () => 'ruled out',
  'belt-full': () => 'your belt is full',
  owned: () => 'you have it',
  'all-upgraded': () => 'all are upgraded',
  'heals-nothing': () => 'it would heal nothing',
  sold: () => 'gone',
  'nothing-to-undo': () => 'nothing is played yet',
  'puzzle-lost': () => 'undo or retry first',
};

export function lockText<Kind extends Lock['kind']>(lock: LockOf<Kind>): string {
  return LOCK_WORDS[lock.kind as Kind](lock);
}
