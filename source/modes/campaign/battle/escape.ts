import { legalMoves, type MoveTold, moveTold } from './actions.ts';
import type { Fight } from './fight.ts';
import { trialsOf } from './preview.ts';
import type { Move } from './records.ts';
import { regroup } from './round.ts';

/** Bounds the work that a stranger's file can ask for. A real death takes a small part of it. */
const MOST_TRIALS = 200_000;

/** What all the lines begin with. */
function commonStart([first = [], ...others]: readonly MoveTold[][]): MoveTold[] {
  const parting = first.findIndex((move, index) => others.some((line) => line[index] !== move));
  return parting < 0 ? first : first.slice(0, parting);
}

/**
 * A way to play the round that the hero is sure to live through, or none: quick moves and a potion, and then
 * a move that ends it. Where the rolls decide how to go on, the line stops short of that.
 */
export function escapeFrom(start: Fight): MoveTold[] {
  let trials = 0;

  function after(fight: Fight, move: Move, quickMoves: number): MoveTold[] | undefined {
    const outcomes = trialsOf(fight, move, (trial) => trial.round === fight.round && regroup(trial));
    trials += outcomes.length;
    if (outcomes.some(({ death, guessedAtDice }) => death || guessedAtDice)) return undefined;
    const rests: MoveTold[][] = [];
    for (const outcome of outcomes.filter(({ won, round }) => !won && round === fight.round)) {
      const rest = quickMoves > 0 ? search(outcome, quickMoves - 1) : undefined;
      if (!rest) return undefined;
      rests.push(rest);
    }
    return [moveTold(move), ...commonStart(rests)];
  }

  function search(fight: Fight, quickMoves: number): MoveTold[] | undefined {
    // A clue that is won on the way is only imagined, so no guess can rest on it.
    const informed = fight.runes.doubt < start.runes.doubt;
    for (const move of legalMoves(fight).filter(({ kind }) => kind !== 'guess' || !informed)) {
      const line = trials < MOST_TRIALS ? after(fight, move, quickMoves) : undefined;
      if (line) return line;
    }
    return undefined;
  }

  // A move that is safe by itself is the plainest answer.
  return search(start, 0) ?? search(start, 1) ?? search(start, Number.POSITIVE_INFINITY) ?? [];
}
