// The row reader is a simple bot that picks a move only by the figures that the menu's rows preview. Finish
// plays this way, and the balance tables use it as a baseline.
import { legalMoves } from './actions.ts';
import type { Fight } from './fight.ts';
import { trialsOf } from './preview.ts';
import type { Move } from './records.ts';

/** The score for each point of damage dealt, damage taken and Focus gained. */
const WORTH = { deal: 1, take: -3, focus: 10 } as const;

function rowWorth(fight: Fight, move: Move): number {
  const worths = trialsOf(fight, move).map(
    ({ dealt, taken, hero }) =>
      WORTH.deal * dealt + WORTH.take * taken + WORTH.focus * Math.max(0, hero.focus - fight.hero.focus),
  );
  return worths.reduce((sum, worth) => sum + worth, 0) / worths.length;
}

/** Picks a guess or a quick move that costs no Focus, or else the best-scoring move that ends the turn. */
export function rowReaderMove(fight: Fight): Move {
  const moves = legalMoves(fight, false);
  const free = moves.find(({ quick, focus, kind }) => quick && (focus === 0 || kind === 'guess'));
  if (free) return free;
  return moves
    .filter(({ quick }) => !quick)
    .map((move) => ({ move, worth: rowWorth(fight, move) }))
    .reduce((best, row) => (row.worth > best.worth ? row : best)).move;
}
