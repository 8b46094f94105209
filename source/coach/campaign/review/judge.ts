import type { Recording } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import { appraiseCampaign } from '../planner.ts';
import { choicesOf, fightsIn, floorOf, type Slip } from './choices.ts';
import { journeySlip } from './journey.ts';
import { fatalSlip, moveSlips, weighMoves } from './moves.ts';

export interface Judgement {
  readonly best: string;
  /** In health. It is 0 unless the choice was a mistake, and only a mistake has a reason. */
  readonly cost: number;
  readonly reason: string | null;
  readonly fatal: boolean;
}

/** What the coach makes of each of a run's choices, by turn. `watch` is told how far it has come. */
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

  // An offer that was passed over several times in one shop is one mistake.
  const missed = new Set<string>();
  for (const made of choices.filter(({ known }) => known.stage.kind !== 'battle').reverse()) {
    const appraisal = appraiseCampaign(made.known);
    pass(made.turn, appraisal.best);
    const key = `${floorOf(made)} ${appraisal.best}`;
    const slip = !missed.has(key) && journeySlip(made, appraisal, choices.slice(made.turn));
    if (!slip) continue;
    missed.add(key);
    blame(slip);
  }

  for (const moves of fightsIn(choices).map(weighMoves)) {
    for (const { turn, plans } of moves) pass(turn, at(plans, 0).move.choice);
    for (const slip of moveSlips(moves)) blame(slip);
    const fatal = fatalSlip(moves);
    if (fatal) blame(fatal, true);
  }
  return judged;
}
