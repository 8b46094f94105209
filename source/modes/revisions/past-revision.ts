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
   * For each mode whose stored shape changed: the step to the next revision's. It is given a state that
   * is not checked yet. Whatever it returns is, once it has reached today's shape.
   */
  readonly upgrade: Partial<Record<FightMode, Upgrade['step']>>;
  /** For a line that a book cannot word. */
  tellEvent?(event: unknown, byBook: (subject: unknown) => Line[]): Line[];
}

/** A method, so that each step can name the old shape that it takes. */
interface Upgrade {
  step(known: object): object;
}
