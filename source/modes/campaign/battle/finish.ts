// Finish is a menu choice that plays the rest of a fight automatically when a win without harm is certain.
import { legalMove, legalMoves } from './actions.ts';
import { BASICS } from './basics.ts';
import { DICE_ON_SHOW, FACE_DOWN } from './dice.ts';
import { BAD_LUCK, type Fight } from './fight.ts';
import { trialsOf } from './preview.ts';
import { after, regroup } from './round.ts';
import { rowReaderMove } from './row-reader.ts';

/** The most outcomes that `isProved` may try, so that the menu never lags while it checks. */
const MOST_ROLLS = 400;

function isUnhurt(fight: Fight): boolean {
  return fight.taken === 0 && !fight.death && !fight.guessedAtDice;
}

function couldBeFatal(fight: Fight): boolean {
  return legalMoves(fight).some((move) => trialsOf(fight, move).some(({ death }) => death));
}

/**
 * Whether a sequence of moves wins without harm on every roll of the monsters' blows. Checking the hardest
 * blows is not enough, because a lighter blow can weaken a counterattack.
 */
function isProved(start: Fight, line: readonly string[]): boolean {
  let rolls = 0;
  // The hero must end with every stolen potion back, since losing one to a thief is a cost.
  const potions = Math.min(
    BASICS.beltSize,
    start.hero.potions.length + start.foes.filter(({ loot }) => loot).length,
  );
  function holds(fight: Fight, played: number): boolean {
    if (fight.won) return fight.hero.potions.length >= potions;
    const move = legalMove(fight, line[played] ?? '');
    if (!move || rolls > MOST_ROLLS) return false;
    const trials = trialsOf(fight, move, regroup);
    rolls += trials.length;
    // Most rolls are fully blocked and lead to the same position, so check each position only once.
    const distinct = new Map(trials.map((trial) => [JSON.stringify(trial.save(false)), trial]));
    return trials.every(isUnhurt) && [...distinct.values()].every((trial) => holds(trial, played + 1));
  }
  return holds(start, 0);
}

/**
 * The choices that Finish would play: those of `rowReaderMove`, if they are sure to win unhurt with the dice
 * on show. Finish is not offered while any legal move could kill the hero, because the player should see that
 * danger and steer round it.
 */
export function finishingLine(seen: Fight): string[] | undefined {
  const start = seen.copy(BAD_LUCK);
  start.deal = FACE_DOWN;
  const line: string[] = [];
  for (let fight = start; !fight.won; ) {
    if (fight.round - start.round >= DICE_ON_SHOW) return undefined;
    const move = rowReaderMove(fight);
    fight = after(fight, move);
    if (!isUnhurt(fight)) return undefined;
    line.push(move.choice);
  }
  return isProved(start, line) && !couldBeFatal(start) ? line : undefined;
}
