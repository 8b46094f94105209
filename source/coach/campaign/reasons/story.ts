import { eachOutcome } from '../../../engine/outcomes.ts';
import { guessMoves, legalMove } from '../../../modes/campaign/battle/actions.ts';
import { AVERAGE, type Fight, type Luck, luckOf } from '../../../modes/campaign/battle/fight.ts';
import type { BattleEvent } from '../../../modes/campaign/battle/log.ts';
import type { Move } from '../../../modes/campaign/battle/records.ts';
import { exchange, regroup } from '../../../modes/campaign/battle/round.ts';
import type { Plan } from '../search.ts';

/** One move of a line, played again with a log. */
export interface Step {
  readonly move: Move;
  /** The fight once the move has been answered. */
  readonly fight: Fight;
  readonly events: readonly BattleEvent[];
  /** The serials of the monsters whose countdowns went off. */
  readonly acted: readonly number[];
  /** Which of the line's turns it is in, from 1. */
  readonly turn: number;
}

export type Story = readonly Step[];

/** Past this many ways for the dice to fall, a claim is hedged without trying the rest. */
const MOST_OUTCOMES = 400;

/** Plays moves until they run out, the fight ends, or the dice have made one illegal. */
function play(start: Fight, moves: readonly Move[], luck: Luck): Step[] {
  const story: Step[] = [];
  let fight = start;
  for (const move of moves) {
    if (fight.death || fight.won) break;
    fight = fight.copy(luck);
    if (story.length > 0) {
      regroup(fight);
      if (!legalMove(fight, move.choice)) break;
    }
    const turn = fight.round - start.round + 1;
    fight.events = [];
    fight.acted = [];
    exchange(fight, move);
    story.push({ move, fight, events: fight.events, acted: fight.acted, turn });
  }
  return story;
}

/** A guess that may be wrong. What follows it in a line rests on a rune that the search only imagined. */
export function isGamble(start: Fight, move: Move): boolean {
  return move.kind === 'guess' && guessMoves(start).length !== 1;
}

/** A searched line on the dice that it was searched with, as far as it rests on what is known. */
export function storyOf(start: Fight, { line }: Plan): Story {
  const moves = line.map(({ move }) => move);
  const gamble = moves.findIndex((move) => isGamble(start, move));
  return play(start, gamble < 0 ? moves : moves.slice(0, gamble), AVERAGE);
}

class Doubt extends Error {}

/** Whether something is so of a story's moves however the dice fall. */
export function isSure(start: Fight, story: Story, holds: (story: Story) => boolean): boolean {
  const moves = story.map(({ move }) => move);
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

export function upToTurn(story: Story, last: number): Story {
  return story.filter(({ turn }) => turn <= last);
}

export function survives(story: Story): boolean {
  return story.every(({ fight }) => !fight.death);
}

export function wins(story: Story): boolean {
  return story.some(({ fight }) => fight.won);
}

export function kills(story: Story, serial: number): boolean {
  return story.some(({ events }) =>
    events.some((event) => event.type === 'fell' && event.who.serial === serial),
  );
}

export function letsAct(story: Story, serial: number): boolean {
  return story.some(({ acted }) => acted.includes(serial));
}

export function total(story: Story, figure: 'dealt' | 'taken'): number {
  return story.reduce((sum, { fight }) => sum + fight[figure], 0);
}
