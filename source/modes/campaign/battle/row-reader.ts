// A player who reads only the figures on the rows. Finish plays this way, and the balance tables measure against it.
import { legalMoves } from './actions.ts';
import type { Fight } from './fight.ts';
import { trialsOf } from './preview.ts';
import type { Move } from './records.ts';

/** What a point of each figure on a row counts for. */
const WORTH = { deal: 1, take: -3, focus: 10 } as const;

function rowWorth(fight: Fight, move: Move): number {
  const worths = trialsOf(fight, move).map(
    ({ dealt, taken, hero }) =>
      WORTH.deal * dealt + WORTH.take * taken + WORTH.focus * Math.max(0, hero.focus - fight.hero.focus),
  );
  return worths.reduce((sum, worth) => sum + worth, 0) / worths.length;
}

/** Plays any quick move that costs no Focus, or a guess, and then the row that looks best. It never swaps. */
export function rowReaderMove(fight: Fight): Move {
  const moves = legalMoves(fight, false);
  const free = moves.find(({ quick, focus, kind }) => quick && (focus === 0 || kind === 'guess'));
  if (free) return free;
  return moves
    .filter(({ quick }) => !quick)
    .map((move) => ({ move, worth: rowWorth(fight, move) }))
    .reduce((best, row) => (row.worth > best.worth ? row : best)).move;
}
