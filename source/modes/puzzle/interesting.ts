import { legalMoves } from '../campaign/battle/actions.ts';
import { after } from '../campaign/battle/round.ts';
import type { Ply } from './lines.ts';
import { lureOf, TASTES } from './lure.ts';

/** How much better than the right move a wrong one must look, in damage dealt. */
const LEAST_LURE = 3;

/**
 * Whether a line uses enough drafted moves. With only Attack, Defend and the skill, every puzzle would be the
 * same: gather Focus, and spend it.
 */
function usesItsMoves(plies: readonly Ply[], turns: number): boolean {
  const drafted = plies.slice(0, -1).filter(({ move }) => move.kind === 'drafted' && move.choice !== 'skill');
  const kinds = new Set(plies.map(({ move }) => move));
  return drafted.length >= Math.max(1, (turns - 1) >> 1) && kinds.size >= Math.min(turns, 3);
}

/**
 * Whether every other move that ends the turn is fatal. The menu marks fatal moves, so such a turn solves
 * itself.
 */
function isForced({ before, move }: Ply): boolean {
  return (
    !move.quick &&
    legalMoves(before).every((other) => other === move || other.quick || after(before, other).death)
  );
}

/** Whether a winning line is worth finding. */
export function isInteresting(plies: readonly Ply[], turns: number): boolean {
  return (
    usesItsMoves(plies, turns) &&
    TASTES.every((taste) => plies.some((ply) => lureOf(ply, taste) >= LEAST_LURE)) &&
    plies.slice(0, -1).filter(isForced).length <= (turns - 2) >> 1
  );
}
