import type { Range } from '../engine/dice.ts';
import type { Tone } from '../engine/view.ts';

export interface Hint extends Range {
  readonly phrase: string;
  readonly tone: Tone;
}

/** The hints about a monster's next blow, one for each range of damage. */
export const HINTS: readonly Hint[] = [
  { min: 0, max: 2, phrase: "It's looking tired!", tone: 'good' },
  { min: 3, max: 5, phrase: "It's focused.", tone: 'plain' },
  { min: 6, max: 9, phrase: 'Looking tough!', tone: 'warn' },
  { min: 10, max: 13, phrase: 'May be a challenge...', tone: 'bad' },
  { min: 14, max: 15, phrase: "It's going berserk!", tone: 'bad' },
];

/** The index of the hint for a blow of 0 to 15. */
export function hintFor(blow: number): number {
  return HINTS.findIndex((hint) => blow <= hint.max);
}
