import { eachOutcome } from '../../../engine/outcomes.ts';
import { guessMoves, legalMove } from '../../../modes/campaign/battle/actions.ts';
import { AVERAGE, type Fight, type Luck, luckOf } from '../../../modes/campaign/battle/fight.ts';
import type { BattleEvent } from '../../../modes/campaign/battle/log.ts';
import type { Move } from '../../../modes/campaign/battle/records.ts';
import { exchange, regroup } from '../../../modes/campaign/battle/round.ts';
import type { Plan } from '../search.ts';

/** A step is one move of a line, played again to collect its events. */
export interface Step {
  readonly move: Move;
  /** The fight after the move and the monsters' answer to it. */
  readonly fight: Fight;
  readonly events: readonly BattleEvent[];
  /** The serials of the monsters whose countdowns went off. */
  readonly acted: readonly number[];
  /** The turn of the line that the move is played in, counted from 1. */
  readonly turn: number;
}

export type Playout = readonly Step[];

/** The most outcomes of the dice that `isSure` tries. A claim with more is treated as not sure. */
const MOST_OUTCOMES = 400;

/** Plays moves until they run out, the fight ends, or the dice have made one illegal. */
function play(start: Fight, moves: readonly Move[], luck: Luck): Step[] {
  const playout: Step[] = [];
  let fight = start;
  for (const move of moves) {
    if (fight.death || fight.won) break;
    fight = fight.copy(luck);
    if (playout.length > 0) {
      regroup(fight);
      if (!legalMove(fight, move.choice)) break;
    }
    const turn = fight.round - start.round + 1;
    fight.events = [];
    fight.acted = [];
    exchange(fight, move);
    playout.push({ move, fight, events: fight.events, acted: fight.acted, turn });
  }
  return playout;
}

/**
 * Whether a move is a guess that may be wrong. The rest of such a line depends on a rune that the search only
 * imagined.
 */
export function isGamble(start: Fight, move: Move): boolean {
  return move.kind === 'guess' && guessMoves(start).length !== 1;
}

/**
 * Replays a plan's line on average dice, as the search played it. The playout stops before any guess that may
 * be wrong.
 */
export function playoutOf(start: Fight, { line }: Plan): Playout {
  const moves = line.map(({ move }) => move);
  const gamble = moves.findIndex((move) => isGamble(start, move));
  return play(start, gamble < 0 ? moves : moves.slice(0, gamble), AVERAGE);
}

class Doubt extends Error {}

/** Whether `holds` is true of a playout's moves however the dice fall. */
export function isSure(start: Fight, playout: Playout, holds: (playout: Playout) => boolean): boolean {
  const moves = playout.map(({ move }) => move);
  let outcomes = 0;
  try {
    eachOutcome(
      (dice) => play(start, moves, luckOf(dice)),
      (outcome) => {
        if (++outcomes > MOST_OUTCOMES || !holds(outcome)) throw new Doubt();
      },
    );
    return true;
  } catch (error) {
    if (error instanceof Doubt) return false;
    throw error;
  }
}

export function upToTurn(playout: Playout, last: number): Playout {
  return playout.filter(({ turn }) => turn <= last);
}

export function survives(playout: Playout): boolean {
  return playout.every(({ fight }) => !fight.death);
}

export function wins(playout: Playout): boolean {
  return playout.some(({ fight }) => fight.won);
}

export function kills(playout: Playout, serial: number): boolean {
  return playout.some(({ events }) =>
    events.some((event) => event.type === 'fell' && event.who.serial === serial),
  );
}

export function letsAct(playout: Playout, serial: number): boolean {
  return playout.some(({ acted }) => acted.includes(serial));
}

export function total(playout: Playout, figure: 'dealt' | 'taken'): number {
  return playout.reduce((sum, { fight }) => sum + fight[figure], 0);
}
