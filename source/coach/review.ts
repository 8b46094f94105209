import { at } from '../engine/dice.ts';
import { knownAfter, type Turn } from '../engine/game.ts';
import type { Mode, ModeId, Result } from '../engine/mode.ts';
import type { Recording } from '../engine/recording.ts';
import { MODES } from '../modes/index.ts';
import { advise, solverFor } from './adviser.ts';
import { type Horizon, SOLVABLE } from './horizons.ts';
import { ask } from './question.ts';
import { bestOf, TIE, type Watch } from './solver.ts';
import { estimatedVerdict, exactVerdict } from './verdict.ts';

/** One turn, the opening included. Null stands where the coach has nothing to say. */
interface ReviewedTurn {
  readonly turn: number;
  readonly choice: string | null;
  readonly best: string | null;
  /** What the choice gave up against the best: chance if the review is exact, else health. */
  readonly cost: number | null;
  /** What the dice then added to the chance. */
  readonly swing: number | null;
  /** The chance of winning after the turn. */
  readonly chance: number | null;
  readonly health: number;
}

/** These are the fields of `review --json`. When exact, start - cost + swing = end. */
export interface Review {
  readonly id: string;
  readonly mode: ModeId;
  readonly seed: string;
  readonly result: Result | 'unfinished';
  readonly exact: boolean;
  readonly verdict: string;
  /** What the review leaves out, if anything. */
  readonly note: string | null;
  readonly startChance: number | null;
  readonly choiceCost: number | null;
  readonly diceSwing: number | null;
  readonly endChance: number | null;
  readonly turns: readonly ReviewedTurn[];
}

type Findings = Omit<Review, 'id' | 'mode' | 'seed' | 'result'>;

const NO_CHANCES = {
  exact: false,
  startChance: null,
  choiceCost: null,
  diceSwing: null,
  endChance: null,
} as const;

function unjudged(mode: Mode, turn: Turn, number: number): ReviewedTurn {
  const { health } = mode.standing(knownAfter(turn));
  return {
    turn: number,
    choice: turn.choice ?? null,
    best: null,
    cost: null,
    swing: null,
    chance: null,
    health,
  };
}

function total(turns: readonly ReviewedTurn[], field: 'cost' | 'swing'): number {
  return turns.reduce((sum, turn) => sum + (turn[field] ?? 0), 0);
}

function solved(mode: Mode, recording: Recording, horizon: Horizon, watch?: Watch): Findings {
  const solver = solverFor({ mode: mode.id, horizon }, watch);
  let before = horizon.narrow(at(at(recording.turns, 0).beats, 0).known);
  let startChance = before && solver.outlook(before).chance;
  const turns = recording.turns.map((turn, number): ReviewedTurn => {
    const from = before;
    before = horizon.narrow(knownAfter(turn));
    if (!before) return unjudged(mode, turn, number);
    const { chance } = solver.outlook(before);
    startChance ??= chance;
    if (!from) return { ...unjudged(mode, turn, number), chance };

    const options = solver.weigh(from);
    const taken = options.find((option) => option.choice === turn.choice);
    const best = taken && bestOf(options);
    const cost = best && best.chance - taken.chance > TIE ? best.chance - taken.chance : 0;
    const swing = chance - (solver.outlook(from).chance - cost);
    return { ...unjudged(mode, turn, number), best: best?.choice ?? null, cost, swing, chance };
  });

  const figures = {
    startChance: startChance ?? 0,
    choiceCost: total(turns, 'cost'),
    diceSwing: total(turns, 'swing'),
    endChance: at(turns, -1).chance ?? 0,
  };
  const first = turns.findIndex((turn) => turn.chance !== null);
  const note = [
    first > 0 ? `The review starts at turn ${first}, where the solver's horizon does.` : '',
    horizon.covers ? `Chances are of ${horizon.covers}.` : '',
  ];
  return {
    exact: true,
    verdict: exactVerdict(figures),
    note: note.join(' ').trim() || null,
    ...figures,
    turns,
  };
}

function estimated(mode: Mode, recording: Recording, watch?: Watch): Findings {
  const turns = recording.turns.map((turn, number): ReviewedTurn => {
    watch?.(number);
    if (number === 0) return unjudged(mode, turn, number);
    const { best, worths } = advise(ask(mode.id, knownAfter(at(recording.turns, number - 1))));
    const [ideal, taken] = [best, turn.choice].map((id) => worths.find(({ choice }) => choice === id));
    const cost = ideal && taken ? Math.max(0, ideal.health - taken.health) : null;
    return { ...unjudged(mode, turn, number), best, cost };
  });
  const note = 'The campaign is too large to solve: costs are estimates, counted in health.';
  return { ...NO_CHANCES, verdict: estimatedVerdict(turns.map((turn) => turn.cost)), note, turns };
}

function findings(mode: Mode, recording: Recording, last: object, watch?: Watch): Findings {
  if (recording.revision !== mode.revision) {
    return {
      ...NO_CHANCES,
      verdict: `No advice: this game was played under ${recording.revision < mode.revision ? 'older' : 'newer'} rules.`,
      note: `The coach knows only revision ${mode.revision} of the rules, and would misjudge revision ${recording.revision}.`,
      turns: recording.turns.map((turn, number) => unjudged(mode, turn, number)),
    };
  }
  if (mode.id === 'puzzle') {
    return {
      ...NO_CHANCES,
      verdict: 'A puzzle has no luck to weigh: one line wins, and its ending shows it.',
      note: null,
      turns: recording.turns.map((turn, number) => unjudged(mode, turn, number)),
    };
  }
  const horizon = SOLVABLE[mode.id]?.behind(last);
  return horizon ? solved(mode, recording, horizon, watch) : estimated(mode, recording, watch);
}

/** Separates a game's luck from its skill. */
export function review(recording: Recording, watch?: Watch): Review {
  const { id, setup } = recording;
  const mode = MODES[setup.mode];
  const last = knownAfter(at(recording.turns, -1));
  const result = mode.result(last) ?? 'unfinished';
  return { id, mode: mode.id, seed: setup.seed, result, ...findings(mode, recording, last, watch) };
}
