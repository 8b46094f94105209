import { legalMoves, type MoveTold, moveTold } from './actions.ts';
import type { Fight } from './fight.ts';
import { trialsOf } from './preview.ts';
import type { Move } from './records.ts';
import { regroup } from './round.ts';

/** The most trials in one search, so that an imported game cannot hang it. Real deaths need far fewer. */
const MOST_TRIALS = 200_000;

/** The opening moves that all the given sequences of moves have in common. */
function commonStart([first = [], ...others]: readonly MoveTold[][]): MoveTold[] {
  const parting = first.findIndex((move, index) => others.some((line) => line[index] !== move));
  return parting < 0 ? first : first.slice(0, parting);
}

/**
 * Finds a sequence of moves that is sure to survive the round, to show the player after a death. The sequence
 * is any quick moves and then a move that ends the turn, and is empty if none is safe. Where the right way to
 * go on depends on a roll, the sequence stops there.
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
    // A clue gained during this search comes from an imagined rune, so no guess may rely on it.
    const informed = fight.runes.doubt < start.runes.doubt;
    for (const move of legalMoves(fight).filter(({ kind }) => kind !== 'guess' || !informed)) {
      const line = trials < MOST_TRIALS ? after(fight, move, quickMoves) : undefined;
      if (line) return line;
    }
    return undefined;
  }

  // Try the shortest escapes first, because they are the easiest for the player to follow.
  return search(start, 0) ?? search(start, 1) ?? search(start, Number.POSITIVE_INFINITY) ?? [];
}
