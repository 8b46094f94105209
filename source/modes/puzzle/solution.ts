import { LESSON_RUNES, lessonOf } from './lessons.ts';
import { fightAt, type Ply, playLine } from './lines.ts';
import { search } from './search.ts';
import type { PuzzleKnown } from './state.ts';

/**
 * The most positions to search for a solution. No generated puzzle comes near it, but a stranger's file could
 * ask for endless work.
 */
const MOST_POSITIONS = 50_000;

/**
 * The winning line, which is searched for again so that it holds under today's rules. It is empty if the
 * rules have changed since the puzzle was stored, and no line wins any more.
 */
export function solutionOf({ problem, origin }: Pick<PuzzleKnown, 'problem' | 'origin'>): Ply[] {
  const start = fightAt(problem.start, LESSON_RUNES);
  const taught = origin.lesson === null ? [] : playLine(start, lessonOf(origin.lesson).line);
  if (taught.at(-1)?.after.won) return taught;
  return playLine(start, search(start, problem.turns, { positions: MOST_POSITIONS, wins: 1 }).wins[0] ?? []);
}

/** Whether a stored puzzle must be set afresh: no line wins it, or today's lesson teaches a move that it lacks. */
export function isOutdated(known: PuzzleKnown): boolean {
  const { origin, problem } = known;
  if (solutionOf(known).length === 0) return true;
  if (origin.lesson === null) return false;
  return playLine(fightAt(problem.start, LESSON_RUNES), lessonOf(origin.lesson).line).length === 0;
}
