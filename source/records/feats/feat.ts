import { potions } from '../../modes/campaign/content/catalog.ts';
import type { Chronicle, Fight, Round } from './chronicle.ts';

/** How near a run came. */
export interface Progress {
  /** From 0 to 1, which earns it. It never falls back from 1 as a run goes on. */
  readonly share: number;
  /** Such as "3 of 4 monsters". */
  readonly note: string;
}

export interface Feat {
  /** Never removed or reused. */
  readonly id: string;
  readonly name: string;
  /** One sentence, of at most 60 columns. */
  readonly text: string;
  /** The id of the kit that it opens. */
  readonly opens?: string;
  /** No twist makes it cheap, so a custom run can earn it too. */
  readonly custom?: boolean;
  /** It has one of these two, which is false where there was no go at it. */
  inFight?(fight: Fight): Progress | false;
  inRun?(chronicle: Chronicle): Progress | false;
}

/** A record's numbers are the default arguments of its function, so its text and its rule cannot disagree. */
export function feat(id: string, make: () => Omit<Feat, 'id'>): Feat {
  return { id, ...make() };
}

/** What is still to do can be hard, however much of a count is done. */
const ALMOST = 0.9;

export function atLeast(goal: number, count: number, unit: string): Progress {
  // Squared, since the last of a count is the hard one.
  return { share: Math.min(1, count / goal) ** 2, note: `${count} of ${goal} ${unit}` };
}

/** For a count that must stay low. It is half as near at `slack` over. */
export function atMost(limit: number, count: number, note: string, slack = 1): Progress {
  return { share: slack / (slack + Math.max(0, count - limit)), note };
}

/** For what must be kept up until something is `done`, which is on about the floor `goal`. */
export function onTheWay(done: boolean, floor: number, goal: number): Progress {
  return { share: done ? 1 : ALMOST * Math.min(1, floor / goal) ** 2, note: `floor ${floor} of ${goal}` };
}

export function potionsIn(rounds: readonly Round[]): number {
  return rounds.flatMap(({ moves }) => moves.filter(potions.find)).length;
}
