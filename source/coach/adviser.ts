import { MODES } from '../modes/index.ts';
import type { Advice } from './advice.ts';
import { adviseCampaign } from './campaign/planner.ts';
import { SOLVABLE } from './horizons.ts';
import { advisePuzzle } from './puzzle.ts';
import type { Question } from './question.ts';
import { bestOf, type OnProgress, Solver } from './solver.ts';

interface Estimator<Known = object> {
  advise(known: Known): Advice;
}

const planner: Estimator = { advise: adviseCampaign };
const prover: Estimator = { advise: advisePuzzle };

/** The solver of the latest horizon. Earlier solvers are dropped, which bounds the coach's memory. */
let latest: { readonly name: string; readonly solver: Solver } | undefined;

export function solverFor({ mode, horizon }: Omit<Question, 'known'>, watch?: OnProgress): Solver {
  const solvable = SOLVABLE[mode];
  if (!solvable || !horizon) throw new Error(`${mode} is too large to solve`);
  if (latest?.name !== horizon.name)
    latest = { name: horizon.name, solver: new Solver(MODES[mode], solvable) };
  latest.solver.watch = watch;
  return latest.solver;
}

export function advise(question: Question, watch?: OnProgress): Advice {
  const { known, horizon } = question;
  if (!horizon) return (question.mode === 'puzzle' ? prover : planner).advise(known);
  const worths = solverFor(question, watch).weigh(known);
  return { exact: true, best: bestOf(worths).choice, worths, note: horizon.covers };
}
