// Finds a line that is sure to win a fight unhurt, on the dice that are on show.
import { legalMoves } from './actions.ts';
import { BASICS } from './basics.ts';
import { DICE_ON_SHOW, FACE_DOWN } from './dice.ts';
import { BAD_LUCK, type Fight } from './fight.ts';
import { trialsOf } from './preview.ts';
import type { Move } from './records.ts';
import { after, regroup } from './round.ts';

/** The moves that the search may try, and the rolls that a proof may: a key must not wait for either. */
const MOST_TRIES = 400;
const MOST_ROLLS = 400;

function isUnhurt(fight: Fight): boolean {
  return fight.taken === 0 && !fight.death && !fight.guessedAtDice;
}

/** No potion, and no rune but one that was known from the start. */
function movesIn(fight: Fight, start: Fight): Move[] {
  return legalMoves(fight, false).filter(
    ({ kind }) => kind !== 'guess' || start.runes.isKnown(fight.riddle?.index),
  );
}

/** Whether a line wins unhurt however the blows fall. A lighter one can spoil it too, as with a counter. */
function isProved(start: Fight, line: readonly string[]): boolean {
  let rolls = 0;
  // A win that lets a thief run off with a potion is not free.
  const potions = Math.min(
    BASICS.beltSize,
    start.hero.potions.length + start.foes.filter(({ loot }) => loot).length,
  );
  function holds(fight: Fight, played: number): boolean {
    if (fight.won) return fight.hero.potions.length >= potions;
    const move = movesIn(fight, start).find(({ choice }) => choice === line[played]);
    if (!move || rolls > MOST_ROLLS) return false;
    const outcomes = trialsOf(fight, move, regroup);
    rolls += outcomes.length;
    // Most rolls are blocked, and come to the same thing.
    const distinct = new Map(outcomes.map((outcome) => [JSON.stringify(outcome.save(false)), outcome]));
    return outcomes.every(isUnhurt) && [...distinct.values()].every((outcome) => holds(outcome, played + 1));
  }
  return holds(start, 0);
}

/** The choices of such a line, in the fewest turns, if the search finds one. */
export function finishingLine(seen: Fight, mostTries = MOST_TRIES): string[] | undefined {
  const start = seen.copy(BAD_LUCK);
  start.deal = FACE_DOWN;
  let tries = 0;
  // A turn at a time, so that a quick win is never passed over for a slow one.
  let lines = [{ fight: start, line: [] as string[] }];
  for (let turn = 0; turn < DICE_ON_SHOW; turn++) {
    const ended: typeof lines = [];
    // It grows as quick moves are tried, so the turns with the fewest moves come first.
    for (const { fight, line } of lines) {
      for (const move of movesIn(fight, start)) {
        if (++tries > mostTries) return undefined;
        const next = { fight: after(fight, move), line: [...line, move.choice] };
        if (!isUnhurt(next.fight)) continue;
        if (next.fight.won && isProved(start, next.line)) return next.line;
        if (!next.fight.won) (next.fight.round > fight.round ? ended : lines).push(next);
      }
    }
    // The lines that have come furthest get the tries that are left.
    lines = ended.sort((one, other) => healthLeft(one.fight) - healthLeft(other.fight));
  }
  return undefined;
}

function healthLeft({ foes }: Fight): number {
  return foes.reduce((sum, { health }) => sum + health, 0);
}
