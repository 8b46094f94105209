import { legalMoves } from '../campaign/battle/actions.ts';
import { PLAIN_DIE } from '../campaign/battle/dice.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import { dangerOf } from '../campaign/battle/intent-kinds.ts';
import { intentOf } from '../campaign/battle/intents.ts';
import type { Monster } from '../campaign/battle/records.ts';
import { after } from '../campaign/battle/round.ts';
import type { Unit } from '../campaign/battle/units.ts';
import type { Ply } from './lines.ts';

// The features by which a player judges a position. Puzzles do not use the bots' weights, so that tuning a
// bot changes no seed's puzzle.

const FEATURES = [
  'health',
  'safety',
  'kill',
  'focus',
  'resting',
  'status',
  'incoming',
  'countdown',
  'pips',
] as const;
type Feature = (typeof FEATURES)[number];
type Looks = Record<Feature | 'damage', number>;

/**
 * A taste models a player who looks only one move ahead. For each feature, it holds the least and the most
 * that such a player might value it at, in damage dealt.
 */
export type Taste = Readonly<Record<Feature, readonly [least: number, most: number]>>;

/**
 * The tastes of a bold player and of a careful one. A puzzle must tempt each, but may do so with different
 * moves. Too few puzzles would pass a single taste wide enough for both.
 */
export const TASTES: readonly Taste[] = [
  {
    health: [2.5, 14],
    safety: [0, 0],
    kill: [2, 10],
    focus: [1, 9],
    resting: [0, 1.5],
    status: [1.5, 5],
    incoming: [0, 1],
    countdown: [0, 2],
    pips: [0, 0],
  },
  {
    health: [7, 9],
    safety: [7, 9],
    kill: [0, 2],
    focus: [3, 15],
    resting: [0, 0.5],
    status: [0.5, 3.5],
    incoming: [3, 4.5],
    countdown: [2, 7],
    pips: [1, 5],
  },
];

function statusWorth({ effects }: Unit): number {
  return effects.reduce((sum, { status, count }) => sum + (status?.worth ?? 0) * count, 0);
}

/**
 * A weight for damage dealt to a monster, which is higher if the monster hits harder. A typical monster has
 * about 1.
 */
function menaceOf({ intents }: Monster): number {
  return 0.4 + intents.reduce((sum, intent) => sum + dangerOf(intent), 0) / intents.length / 10;
}

/** Measures each feature of a fight. A higher value is always better for the hero. */
function looksOf(fight: Fight): Looks {
  const { hero, foes, front } = fight;
  const sum = (part: (foe: (typeof foes)[number], place: number) => number): number =>
    foes.reduce((total, foe, place) => total + part(foe, place), 0);
  const [now = PLAIN_DIE, next = PLAIN_DIE] = fight.dice;
  return {
    damage: -sum(({ health, monster }) => health * menaceOf(monster)),
    health: hero.health,
    // The last few points of health count for far more than the rest.
    safety: -40 * Math.exp(-hero.health / 7),
    kill: -foes.length,
    focus: hero.focus,
    resting: -fight.cooldowns.reduce((total, rounds) => total + rounds, 0),
    status: statusWorth(hero) - sum(statusWorth),
    incoming: -dangerOf(intentOf(front)),
    pips: now + next,
    countdown: -sum(({ monster: { countdown }, timer }, place) =>
      countdown && place > 0 ? ((countdown.damage ?? 5) * (1 / timer + place / countdown.rounds)) / 2 : 0,
    ),
  };
}

/**
 * How much better `lure` looks than `right`, taking for each feature the weight that favours `lure` least.
 */
function edge(lure: Looks, right: Looks, taste: Taste): number {
  return FEATURES.reduce((sum, feature) => {
    const gain = lure[feature] - right[feature];
    return sum + gain * taste[feature][gain > 0 ? 0 : 1];
  }, lure.damage - right.damage);
}

/** How much better than the right move the most tempting wrong one looks, to any player of a taste. */
export function lureOf({ before, move, after: reached }: Ply, taste: Taste): number {
  if (move.quick || reached.won) return -Infinity;
  const right = looksOf(reached);
  const edges = legalMoves(before)
    .filter((other) => other !== move && !other.quick)
    .map((other) => after(before, other))
    .filter(({ death, won }) => !death && !won)
    .map((other) => edge(looksOf(other), right, taste));
  return Math.max(...edges);
}
