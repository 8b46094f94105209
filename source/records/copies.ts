// Importing, syncing and restoring can leave several copies of one game, each played on in its own way.
import { groupBy } from '../engine/lists.ts';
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

/** Between two copies that went equally far: a marked one leads, and then the one that was written last. */
function compareMarks(one: Summary, other: Summary): number {
  return (
    Number(other.practice) - Number(one.practice) ||
    Number(other.coached) - Number(one.coached) ||
    Number(other.race) - Number(one.race) ||
    Date.parse(other.played) - Date.parse(one.played)
  );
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
    compareMarks(one, other)
  );
}

/**
 * A game with the marks of its `copies`, since help with one copy is help with them all. A finished game never
 * becomes practice, or a stale copy that ran out of time would take its win away.
 */
export function withMarksOf(copies: readonly Summary[], game: Summary): Summary {
  const coached = game.coached || copies.some((copy) => copy.coached);
  const practice = game.practice || (game.result === 'unfinished' && copies.some((copy) => copy.practice));
  if (coached === game.coached && practice === game.practice) return game;
  return { ...game, coached, practice, daily: game.daily && !practice };
}

/** Keeps only the furthest copy of each game, with the marks of all its copies, in the order given. */
export function furthestCopies(games: readonly Summary[]): Summary[] {
  const byOrigin = groupBy(games, originOf);
  return games.flatMap((game) => {
    const copies = byOrigin.get(originOf(game)) ?? [];
    return copies.toSorted(compareProgress)[0] === game ? [withMarksOf(copies, game)] : [];
  });
}
