// Importing, syncing and restoring can leave several copies of one game, each played on in its own way.
import type { Summary } from './summary.ts';

const RESULT_RANKS: Readonly<Record<Summary['result'], number>> = { unfinished: 0, lost: 1, won: 2 };

/** What all the copies of one game have in common, whichever ids they are stored under. */
export function originOf({ firstId, started, seed }: Pick<Summary, 'firstId' | 'started' | 'seed'>): string {
  return `${firstId} ${started} ${seed}`;
}

/** Orders two copies with the same result. A copy that is not practice comes first, and then the higher score. */
function compareEndings(one: Summary, other: Summary): number {
  if (one.result === 'unfinished') return 0;
  return Number(one.practice) - Number(other.practice) || other.score - one.score;
}

/**
 * Sorts the copies of a game so that the one that went furthest is first. A win leads a loss, and a loss
 * leads an unfinished copy, however many turns each took. Ids and paths play no part, since they differ
 * between machines, and every machine must pick the same copy.
 */
export function compareProgress(one: Summary, other: Summary): number {
  return (
    RESULT_RANKS[other.result] - RESULT_RANKS[one.result] ||
    compareEndings(one, other) ||
    other.turns - one.turns ||
    Date.parse(one.played) - Date.parse(other.played)
  );
}

/** Keeps only the furthest copy of each game, in the order given. */
export function furthestCopies(games: readonly Summary[]): Summary[] {
  const furthest = new Map<string, Summary>();
  for (const game of games) {
    const rival = furthest.get(originOf(game));
    if (!rival || compareProgress(game, rival) < 0) furthest.set(originOf(game), game);
  }
  return games.filter((game) => furthest.get(originOf(game)) === game);
}
