import { type Dice, pick } from '../../engine/dice.ts';

export const RUNES = [1, 2, 3, 4, 5] as const;
export const PHASE_NAMES = ['first', 'second', 'third'] as const;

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

export function fits({ kind, bound }: Clue, rune: number): boolean {
  if (kind === 'above') return rune > bound;
  if (kind === 'below') return rune < bound;
  return rune % 2 === (kind === 'odd' ? 1 : 0);
}

/** A true clue that rules out at least one suspect. Some clue tells any two runes apart. */
export function drawClue(suspects: readonly number[], rune: number, dice: Dice): Clue | undefined {
  const telling = CLUES.filter((clue) => fits(clue, rune) && !suspects.every((other) => fits(clue, other)));
  return telling.length > 0 ? pick(dice, telling, 'rewards') : undefined;
}

export function clueText({ kind, bound }: Clue): string {
  return bound > 0 ? `${kind} ${bound}` : kind;
}
