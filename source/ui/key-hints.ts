import type { KeyPair } from './key-codes.ts';

/**
 * A key in the footer, and the words for what it does. A hint with a `role` is treated specially: a touch screen
 * drops `move` and rewords `pick`, and a click on `quit` leaves the game.
 */
export type KeyHint<Keys = string | KeyPair> = readonly [
  keys: Keys,
  action: string,
  role?: 'move' | 'pick' | 'quit',
];

export const PICK_HINT: KeyHint = ['Enter', 'pick', 'pick'];

export function moveHint(keys: KeyPair): KeyHint {
  return [keys, 'move', 'move'];
}
