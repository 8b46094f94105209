import { legalMoves } from '../campaign/battle/actions.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import { intentOf, threatOf } from '../campaign/battle/intents.ts';
import type { Monster } from '../campaign/battle/records.ts';
import { after } from '../campaign/battle/round.ts';
import type { Unit } from '../campaign/battle/units.ts';
import type { Ply } from './lines.ts';

// These are the puzzles' own, and not the bots' weights, so that tuning a bot changes no seed's puzzle.

/** What a player who looks no further than one move might give for each thing, in damage dealt. */
const TASTES = {
  health: [2.5, 14],
  kill: [2, 10],
  focus: [1, 9],
  resting: [0, 1.5],
  status: [1.5, 5],
  incoming: [0, 1],
  countdown: [0, 2],
} as const;

type Feature = keyof typeof TASTES;
type Looks = Record<Feature | 'damage', number>;

const FEATURES = Object.keys(TASTES) as Feature[];

function statusWorth({ effects }: Unit): number {
  return effects.reduce((sum, { status, count }) => sum + (status?.worth ?? 0) * count, 0);
}

/** Damage looks better on a monster that hits harder. About 1 for the usual monster. */
function menaceOf({ intents }: Monster): number {
  const share = { hit: 1, grab: 1.4, guard: 0.3, chant: 0.7, call: 0 } as const;
  const blows = intents.map(
    (intent) =>
      ((intent.blow.min + intent.blow.max) / 2) * (intent.kind === 'hit' ? intent.times : share[intent.kind]),
  );
  return 0.4 + blows.reduce((sum, blow) => sum + blow, 0) / intents.length / 10;
}

/** More is better in each. */
function looksOf(fight: Fight): Looks {
  const { hero, foes, front } = fight;
  const sum = (part: (foe: (typeof foes)[number], place: number) => number): number =>
    foes.reduce((total, foe, place) => total + part(foe, place), 0);
  const intent = intentOf(front);
  return {
    damage: -sum(({ health, monster }) => health * menaceOf(monster)),
    health: hero.health,
    kill: -foes.length,
    focus: hero.focus,
    resting: -fight.cooldowns.reduce((total, rounds) => total + rounds, 0),
    status: statusWorth(hero) - sum(statusWorth),
    incoming: -threatOf(fight, front).max * (intent.kind === 'hit' ? intent.times : 1),
    countdown: -sum(({ monster: { countdown }, timer }, place) =>
      countdown && place > 0 ? ((countdown.damage ?? 5) * (1 / timer + place / countdown.rounds)) / 2 : 0,
    ),
  };
}

/** How much better `lure` looks than `right` to the taste that likes it least. */
function edge(lure: Looks, right: Looks): number {
  return FEATURES.reduce((sum, feature) => {
    const gain = lure[feature] - right[feature];
    return sum + gain * TASTES[feature][gain > 0 ? 0 : 1];
  }, lure.damage - right.damage);
}

/** How much better than the right move the most tempting wrong one looks, whatever the player's taste. */
export function lureOf({ before, move, after: reached }: Ply): number {
  if (move.quick || reached.won) return -Infinity;
  const right = looksOf(reached);
  const edges = legalMoves(before)
    .filter((other) => other !== move && !other.quick)
    .map((other) => after(before, other))
    .filter(({ death, won }) => !death && !won)
    .map((other) => edge(looksOf(other), right));
  return Math.max(...edges);
}
