import { type Dice, pick } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import type { Suspects } from './state.ts';

/** What a secret number can be. */
export const RUNES = [1, 2, 3, 4, 5] as const;
/** A run has a secret number for each of these. */
export const RUNE_NAMES = ['first', 'second', 'third'] as const;

export interface Clue {
  readonly kind: 'odd' | 'even' | 'above' | 'below';
  /** The number that the rune is above or below, and otherwise 0. */
  readonly bound: number;
}

const CLUES: readonly Clue[] = [
  { kind: 'odd', bound: 0 },
  { kind: 'even', bound: 0 },
  { kind: 'above', bound: 2 },
  { kind: 'above', bound: 3 },
  { kind: 'below', bound: 3 },
  { kind: 'below', bound: 4 },
];

function fits({ kind, bound }: Clue, rune: number): boolean {
  if (kind === 'above') return rune > bound;
  if (kind === 'below') return rune < bound;
  return rune % 2 === (kind === 'odd' ? 1 : 0);
}

/** A true clue that rules out at least one suspect. Some clue tells any two runes apart. */
export function drawClue(suspects: readonly number[], rune: number, dice: Dice): Clue | undefined {
  const telling = CLUES.filter((clue) => fits(clue, rune) && !suspects.every((other) => fits(clue, other)));
  return telling.length > 0 ? pick(dice, telling, 'rewards') : undefined;
}

/** What is still possible once a clue about the `index`th rune is known. */
export function deduce(suspects: Suspects, index: number, clue: Clue): Suspects {
  const left = at(suspects, index).filter((rune) => fits(clue, rune));
  // Only a doctored save can have ruled out the true rune.
  return left.length > 0 ? suspects.with(index, left) : suspects;
}

/** Runes that fit what is known, for thinking ahead without the real ones. */
export function likelyRunes(suspects: Suspects): number[] {
  return suspects.map((runes) => at(runes, runes.length >> 1));
}
