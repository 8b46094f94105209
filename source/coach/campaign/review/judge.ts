import type { Recording } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import { choicesOf, fightsIn, type Slip } from './choices.ts';
import { fatalSlip, moveSlips, weighMoves } from './moves.ts';

export interface Judgement {
  readonly best: string;
  /** What the choice cost, in health. The cost is 0 and `reason` is null unless the choice was a mistake. */
  readonly cost: number;
  readonly reason: string | null;
  readonly fatal: boolean;
}

/** What the coach makes of each of a run's battle moves, by turn. `watch` is told how far it has come. */
export function judgeCampaign(recording: Recording, watch?: (turn: number) => void): Map<number, Judgement> {
  const choices = choicesOf(recording);
  const judged = new Map<number, Judgement>();
  const pass = (turn: number, best: string): void => {
    watch?.(judged.size);
    judged.set(turn, { best, cost: 0, reason: null, fatal: false });
  };
  const blame = ({ turn, ...slip }: Slip, fatal = false): void => {
    judged.set(turn, { ...slip, fatal });
  };

  for (const moves of fightsIn(choices).map(weighMoves)) {
    for (const { turn, plans } of moves) pass(turn, at(plans, 0).move.choice);
    for (const slip of moveSlips(moves)) blame(slip);
    const fatal = fatalSlip(moves);
    if (fatal) blame(fatal, true);
  }
  return judged;
}
