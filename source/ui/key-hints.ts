import { type KeyPair, keyLabel } from './key-codes.ts';
import type { Layout } from './layout.ts';

/**
 * A key in the footer, and the words for what it does. A hint with a `role` is treated specially: a touch screen
 * drops `move` and `pick` and keeps other buttons away from `consent`, and a click on `quit` leaves the game. An
 * `idle` hint only holds its place.
 */
export type KeyHint<Keys = string | KeyPair> = readonly [
  keys: Keys,
  action: string,
  role?: 'move' | 'pick' | 'consent' | 'quit',
  idle?: boolean,
];

/** The blank columns between two hints. */
export const HINT_GAP = 2;

export const PICK_HINT: KeyHint = ['Enter', 'pick', 'pick'];
export const HELP_HINT: KeyHint = ['?', 'help'];
export const QUIT_HINT: KeyHint = ['q', 'quit', 'quit'];

export function moveHint(keys: KeyPair): KeyHint {
  return [keys, 'move', 'move'];
}

export function hintWidth([keys, action]: KeyHint): number {
  return keyLabel(keys).length + 1 + action.length;
}

/** A hint for a key that comes and goes. The hint keeps its place, so that no other key slides under the pointer. */
export function onlyIf(works: boolean, [keys, action, role]: KeyHint): KeyHint {
  return [keys, action, role, !works];
}

/** Chooses between two hints that share a place. The place is as wide as the longer of the two. */
export function either(useFirst: boolean, first: KeyHint, second: KeyHint): KeyHint {
  const chosen = useFirst ? first : second;
  const [keys, action, role, idle] = chosen;
  const padding = Math.max(hintWidth(first), hintWidth(second)) - hintWidth(chosen);
  return [keys, action + ' '.repeat(padding), role, idle];
}

/** Whether the footer has room for these hints, and for help and quit after them. */
export function fitFooter(hints: readonly KeyHint[], { width, narrow }: Layout): boolean {
  let rowsLeft = narrow ? 1 : 0;
  let column = 1;
  for (const hint of [...hints, HELP_HINT, QUIT_HINT]) {
    // The last column stays empty, because the terminal's bottom right cell is never painted.
    if (column + hintWidth(hint) >= width) {
      rowsLeft -= 1;
      column = 1;
    }
    column += hintWidth(hint) + HINT_GAP;
  }
  return rowsLeft >= 0;
}
