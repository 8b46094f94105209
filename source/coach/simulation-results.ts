import type { Range } from '../engine/dice.ts';
import type { Standing } from '../engine/mode.ts';

export interface Defeats {
  readonly place: string;
  readonly depth: number;
  readonly games: number;
}

/**
 * The totals of a simulation. Only counts are kept, so that memory does not grow with the number of games.
 */
export interface SimulationResults {
  games: number;
  wins: number;
  readonly defeats: Map<string, Defeats>;
}

function addDefeats(results: SimulationResults, { place, depth, games }: Defeats): void {
  const earlier = results.defeats.get(place);
  results.defeats.set(place, {
    place,
    depth: Math.min(depth, earlier?.depth ?? depth),
    games: games + (earlier?.games ?? 0),
  });
}

export function addGame(results: SimulationResults, { result, place, depth }: Standing): void {
  results.games++;
  if (result === 'won') results.wins++;
  else addDefeats(results, { place, depth, games: 1 });
}

export function addResults(results: SimulationResults, other: SimulationResults): void {
  results.games += other.games;
  results.wins += other.wins;
  for (const defeats of other.defeats.values()) addDefeats(results, defeats);
}

export function defeatsInOrder({ defeats }: SimulationResults): Defeats[] {
  return [...defeats.values()].sort(
    (one, other) => one.depth - other.depth || (one.place < other.place ? -1 : 1),
  );
}

/** Wilson's 95% interval for the win rate, which stays sensible near 0 and 1. */
export function confidence({ games, wins }: SimulationResults): Range {
  const z = 1.959964;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z / (games + z ** 2)) * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return { min: wins === 0 ? 0 : centre - margin, max: wins === games ? 1 : centre + margin };
}
