import { FULL_SIZE } from '../../scripts/lib/full-size.ts';

/** How much of a random test to run: `quick` in `npm test`, and `full` in `npm run soak`. */
export const amount = <Amount>(quick: Amount, full: Amount): Amount =>
  process.env[FULL_SIZE] ? full : quick;

/**
 * One item in so many, or in the soak all of them. Tests that sample one list can give different `shift`s, so that
 * together they cover it.
 */
export const oneIn = <Item>(every: number, items: readonly Item[], shift = 0): Item[] =>
  items.filter((_, index) => (index + shift) % amount(every, 1) === 0);
