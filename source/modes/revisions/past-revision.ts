import type { Line } from '../../engine/view.ts';
import type { Tables, Wordings } from '../../text/phrasebook.ts';

export type FightMode = 'campaign' | 'puzzle';

/** All the words of a revision's logs. A book never changes once `npm run freeze` has stored it. */
export interface Book extends Readonly<Record<FightMode, Wordings>> {
  readonly tables: Tables;
}

/** Nothing in this folder imports today's rules, so no change to them can reach an old game. */
export interface PastRevision {
  readonly book: Book;
  /**
   * For each mode whose stored shape changed, a function that converts a state to the next revision's shape.
   * The state has not been validated yet. Validation comes after the last upgrade, against today's schema.
   */
  readonly upgrade: Partial<Record<FightMode, Upgrade['step']>>;
  /**
   * Words an event that needs more than the book can do. `byBook` gives the lines that the book has for it.
   */
  tellEvent?(event: unknown, byBook: (subject: unknown) => Line[]): Line[];
}

/**
 * TypeScript checks a method's parameters loosely, which lets each upgrade declare the old shape that it
 * takes.
 */
interface Upgrade {
  step(known: object): object;
}
