// Plays fights to their end on imaginary dice, so that a review counts health and not the planner's opinion.

import { type Dice, roll } from '../../../engine/dice.ts';
import { seededDice } from '../../../engine/seeded-dice.ts';
import { type Deal, PIPS } from '../../../modes/campaign/battle/dice.ts';
import { type Fight, luckOf } from '../../../modes/campaign/battle/fight.ts';
import type { Move } from '../../../modes/campaign/battle/records.ts';
import { after } from '../../../modes/campaign/battle/round.ts';
import { imaginaryDice } from '../imagination.ts';
import { type Effort, plan, type Scorer } from '../search.ts';
import { best } from '../tactics.ts';

/** How many trials each sample has. The first sample finds a suspect move, and the second must confirm it. */
export const FIRST_SAMPLE = 4;
export const SECOND_SAMPLE = 12;

/** A lighter search than the planner's, since a review plays thousands of moves. */
const EFFORT: Effort = { depth: 2, width: 1 };
/** The most moves in a trial. Fury ends every fight sooner or later, so this limit only bounds the work. */
const MOST_MOVES = 120;
/** How many standard errors above zero a difference must be, to count as more than luck. */
const SURENESS = 2;

/**
 * The dice for one round of a trial. They depend only on those two numbers, so that lines are compared on
 * equal luck.
 */
function diceOf(trial: number, round: number): Dice {
  const seed = Math.imul(trial + 1, 0x9e3779b1) ^ Math.imul(round + 2, 0x85ebca6b);
  return imaginaryDice(seed, (seed >>> 0) / 2 ** 32, () => {});
}

/** The hero's dice in one trial, the same for every line of play. */
export function dealOf(trial: number): Deal {
  return (index) => roll(seededDice('seedrandom', `${index}:${trial}`).dice, PIPS);
}

function nextMove(fight: Fight, scorer: Scorer): Move {
  return best(plan(fight, scorer, EFFORT), ({ value }) => value).move;
}

/**
 * Plays a fight to its end in one trial, starting with `opening` if it is given. The trial imagines its own
 * runes.
 */
export function playTrial(
  start: Fight,
  trial: number,
  scorer: Scorer,
  opening?: Move,
  deal = dealOf(trial),
): Fight {
  let fight = start.copy();
  fight.deal = deal;
  fight.runes = start.runes.imagined(diceOf(trial, -1));
  for (let moves = 0; moves < MOST_MOVES && !fight.death && !fight.won; moves++) {
    const move = (moves === 0 && opening) || nextMove(fight, scorer);
    fight = after(fight, move, luckOf(diceOf(trial, fight.round)));
  }
  return fight;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** The results of `count` trials, numbered from `first`. */
export function trials<Result>(first: number, count: number, play: (trial: number) => Result): Result[] {
  return Array.from({ length: count }, (_, index) => play(first + index));
}

/** Whether paired differences are at least `least` on average, and not by luck. */
export function holds(differences: readonly number[], least: number): boolean {
  const average = mean(differences);
  const variance = mean(differences.map((difference) => (difference - average) ** 2));
  return average >= least && average >= SURENESS * Math.sqrt(variance / (differences.length - 1));
}
