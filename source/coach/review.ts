import { leaves } from '../engine/facts/menu.ts';
import type { Recording } from '../engine/game.ts';
import { knownAfter, type Turn } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { Mode, Result } from '../engine/mode.ts';
import type { ModeId } from '../game-setup.ts';
import type { CampaignKnown } from '../modes/campaign/index.ts';
import { MODES } from '../modes/index.ts';
import { percent } from '../text/figures.ts';
import { solverFor } from './adviser.ts';
import { choicesOf, endsInDeath, fightsIn } from './campaign/review/choices.ts';
import { judgeCampaign } from './campaign/review/judge.ts';
import { luckOrPlay } from './campaign/review/luck.ts';
import { type Horizon, SOLVABLE } from './horizons.ts';
import { bestOf, type OnProgress, TIE, type Weighed } from './solver.ts';
import { estimatedVerdict, exactVerdict, SLIGHT_CHANCE } from './verdict.ts';

/**
 * The review of one turn, where turn 0 is the opening. A field is null if the coach has nothing to say about
 * it.
 */
export interface ReviewedTurn {
  readonly turn: number;
  readonly choice: string | null;
  readonly best: string | null;
  /** What the choice gave up against the best: chance if the review is exact, else health. */
  readonly cost: number | null;
  /** How much the dice changed the chance of winning after the choice. */
  readonly swing: number | null;
  /** The chance of winning after the turn. */
  readonly chance: number | null;
  readonly health: number;
  /** `place` is where the choice was made. `foe` is the front monster, if the choice was made in a battle. */
  readonly place: string | null;
  readonly foe: string | null;
  /** Why the best choice was better. Null unless the choice was a mistake. */
  readonly reason: string | null;
  /** True if the choice lost a game that the best choice would have kept alive. */
  readonly fatal: boolean;
}

/**
 * A game's review, as `review --json` prints it. If it is exact, startChance - choiceCost + diceSwing =
 * endChance.
 */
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
    place: null,
    foe: null,
    reason: null,
    fatal: false,
  };
}

function sceneOf(mode: Mode, known: object): Pick<ReviewedTurn, 'place' | 'foe'> {
  const view = mode.view(known);
  return { place: mode.standing(known).place, foe: (view.screen === 'battle' && view.foes[0]?.name) || null };
}

function exactReason(mode: Mode, known: object, best: Weighed, taken: Weighed): string {
  const options = leaves(mode.view(known).menu);
  const name = ({ choice }: Weighed): string => options.find(({ id }) => id === choice)?.label ?? choice;
  const left = taken.chance > 0 ? percent(taken.chance, 2) : 'none';
  return `${name(best)} leaves a ${percent(best.chance, 2)} chance, and ${name(taken)} ${left}.`;
}

function total(turns: readonly ReviewedTurn[], field: 'cost' | 'swing'): number {
  return turns.reduce((sum, turn) => sum + (turn[field] ?? 0), 0);
}

function isLost(mode: Mode, { turns }: Recording): boolean {
  return mode.result(knownAfter(at(turns, -1))) === 'lost';
}

function solved(mode: Mode, recording: Recording, horizon: Horizon, watch?: OnProgress): Findings {
  const solver = solverFor({ mode: mode.id, horizon }, watch);
  const lost = isLost(mode, recording);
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
    const judged = { ...unjudged(mode, turn, number), best: best?.choice ?? null, cost, swing, chance };
    if (!best) return judged;
    const known = knownAfter(at(recording.turns, number - 1));
    const fatal = lost && cost > 0 && taken.chance === 0;
    const reason = fatal || cost >= SLIGHT_CHANCE ? exactReason(mode, known, best, taken) : null;
    return { ...judged, ...sceneOf(mode, known), reason, fatal };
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

function estimated(mode: Mode, recording: Recording, watch?: OnProgress): Findings {
  const judged = judgeCampaign(recording, watch);
  const before = (number: number): CampaignKnown =>
    knownAfter(at(recording.turns, number - 1)) as CampaignKnown;
  const turns = recording.turns.map((played, number): ReviewedTurn => {
    const turn = unjudged(mode, played, number);
    return number === 0 ? turn : { ...turn, ...sceneOf(mode, before(number)), ...judged.get(number) };
  });
  const rounds = before(turns.length).totals.turns;
  const mistakes = estimatedVerdict(turns, rounds);
  const choices = choicesOf(recording);
  const lastFight = endsInDeath(choices) ? fightsIn(choices).at(-1) : undefined;
  const verdict = lastFight ? `${mistakes} ${luckOrPlay(lastFight)}` : mistakes;
  const note = 'Only battle moves are judged. Costs are estimates, from replays on other dice.';
  return { ...NO_CHANCES, verdict, note, turns };
}

function findings(mode: Mode, recording: Recording, last: object, watch?: OnProgress): Findings {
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

/** Reviews a stored game, to show how much of its result was luck and how much was skill. */
export function review(recording: Recording, watch?: OnProgress): Review {
  const { id, setup } = recording;
  const mode = MODES[setup.mode];
  const last = knownAfter(at(recording.turns, -1));
  const result = mode.result(last) ?? 'unfinished';
  return { id, mode: mode.id, seed: setup.seed, result, ...findings(mode, recording, last, watch) };
}
