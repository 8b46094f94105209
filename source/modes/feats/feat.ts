import /* defer */ * as catalog from '../campaign/content/catalog.ts';
import type { Chronicle, Fight, Round } from './chronicle.ts';

/** How near a run came to a feat. */
export interface Progress {
  /** The progress from 0 to 1, where 1 earns the feat. A share of 1 never falls as a run goes on. */
  readonly share: number;
  /** Such as "3 of 4 monsters". */
  readonly note: string;
}

export interface Feat {
  /** A feat's id is never removed or reused. */
  readonly id: string;
  readonly name: string;
  /** What to do, in one sentence of at most 60 columns. */
  readonly text: string;
  /** The id of the kit that the feat opens. */
  readonly opens?: string;
  /** True if a custom run can earn the feat too, because no twist makes it easy. */
  readonly custom?: boolean;
  /** A feat is judged by either `inFight` or `inRun`. Each returns false if the feat was not attempted. */
  inFight?(fight: Fight): Progress | false;
  inRun?(chronicle: Chronicle): Progress | false;
}

/** A record's numbers are the default arguments of its function, so its text and its rule cannot disagree. */
export function feat(id: string, make: () => Omit<Feat, 'id'>): Feat {
  return { id, ...make() };
}

/** The most progress that an unfinished task can show, since its last step may be the hard one. */
const ALMOST = 0.9;

export function atLeast(goal: number, count: number, unit: string): Progress {
  // The share is squared, since the last steps of a count are the hardest.
  return { share: Math.min(1, count / goal) ** 2, note: `${count} of ${goal} ${unit}` };
}

/** Progress for a count that must not pass `limit`. A count that is `slack` over the limit is half way. */
export function atMost(limit: number, count: number, note: string, slack = 1): Progress {
  return { share: slack / (slack + Math.max(0, count - limit)), note };
}

/** Progress, by floors climbed, towards a task that is usually `done` on about the floor `goal`. */
export function onTheWay(done: boolean, floor: number, goal: number): Progress {
  return { share: done ? 1 : ALMOST * Math.min(1, floor / goal) ** 2, note: `floor ${floor} of ${goal}` };
}

export function potionsIn(rounds: readonly Round[]): number {
  return rounds.flatMap(({ moves }) => moves.filter(catalog.potions.find)).length;
}
