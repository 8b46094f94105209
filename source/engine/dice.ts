import { at } from './lists.ts';

/**
 * Rolls a whole number from `min` to `max`, both included. Rolls on one named `stream` never
 * disturb another's, which is how a campaign seed gives everyone the same map.
 */
export type Dice = (min: number, max: number, stream?: Stream) => number;

/**
 * Dice that always roll the minimum, for trying a move when the rolls do not matter or the lowest is wanted.
 */
export const LOWEST: Dice = (min) => min;

export const STREAMS = ['combat', 'map', 'rewards'] as const;
export type Stream = (typeof STREAMS)[number];

/** A range of whole numbers that includes both `min` and `max`. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export function roll(dice: Dice, range: Range, stream?: Stream): number {
  return dice(range.min, range.max, stream);
}

export function pick<Item>(dice: Dice, items: readonly Item[], stream?: Stream): Item {
  return at(items, dice(0, items.length - 1, stream));
}

export function exactly(amount: number): Range {
  return { min: amount, max: amount };
}

export function rangeText({ min, max }: Range): string {
  return min === max ? `${min}` : `${min}-${max}`;
}
