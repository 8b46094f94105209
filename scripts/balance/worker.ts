import { parentPort } from 'node:worker_threads';
import type { Weights } from '../../source/coach/campaign/score.ts';
import { greedyMove, scorerFor, USUAL_STAKES } from '../../source/coach/campaign/tactics.ts';
import type { Position } from '../../source/modes/campaign/battle/state.ts';
import { healthLost, type Outcome, playTrial, type Trial } from './trial.ts';

/** Fights for `greedy`, each on the dice that its place in the list gives. */
export interface Fights {
  readonly positions: readonly Position[];
  readonly weights: Weights;
}

function meanLoss({ positions, weights }: Fights): number {
  const scorer = scorerFor(USUAL_STAKES, weights);
  const losses = positions.map((position, index) =>
    healthLost(position, `${index}`, (fight) => greedyMove(fight, scorer)),
  );
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}

parentPort?.on('message', (job: Trial | Fights) => {
  const result: Outcome | number = 'bot' in job ? playTrial(job) : meanLoss(job);
  parentPort?.postMessage(result);
});
