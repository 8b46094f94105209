import { choices } from '../modes/puzzle/rules.ts';
import { solutionOf } from '../modes/puzzle/solution.ts';
import type { PuzzleKnown } from '../modes/puzzle/state.ts';
import type { Advice } from './advice.ts';

/**
 * Advises the winning line's next move, or Undo if the player has left that line. Players are never shown
 * this.
 */
export function advisePuzzle(known: PuzzleKnown): Advice {
  const line = solutionOf(known).map(({ move }) => move.choice);
  const onCourse = known.line.every((choice, index) => choice === line[index]);
  const best = onCourse ? (line[known.line.length] ?? 'solution') : 'undo';
  const { health } = known.position.hero;
  const worths = choices(known).map((choice) => ({ choice, chance: choice === best ? 1 : 0, health }));
  return { exact: true, best, worths };
}
