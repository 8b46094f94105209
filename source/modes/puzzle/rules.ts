import type { Dice } from '../../engine/dice.ts';
import { AUTOMATIC, type Result, type State, type Step } from '../../engine/mode.ts';
import { type Setup, USUAL_PUZZLE_TURNS } from '../../game-setup.ts';
import { legalMoves } from '../campaign/battle/actions.ts';
import type { BattleEvent } from '../campaign/battle/log.ts';
import { exchange, regroup } from '../campaign/battle/round.ts';
import { generate } from './generate.ts';
import { ideaOf } from './ideas.ts';
import { LESSON_RUNES, lessonOf, lessonProblem } from './lessons.ts';
import { fightAt, moveTold, type Ply, playLine, turnsTold } from './lines.ts';
import { solutionOf } from './solution.ts';
import type { PuzzleEvent, PuzzleKnown, PuzzleSecret } from './state.ts';

type PuzzleState = State<PuzzleKnown, PuzzleSecret>;
type PuzzleStep = Step<PuzzleKnown, PuzzleSecret, PuzzleEvent>;

export const SECRET: PuzzleSecret = { runes: LESSON_RUNES };

export function start(setup: Setup, dice: Dice): PuzzleStep {
  const { seed, daily = false, streak = null, lesson = null, turns = USUAL_PUZZLE_TURNS } = setup;
  const problem = lesson === null ? generate(dice, turns) : lessonProblem(lessonOf(lesson));
  const known: PuzzleKnown = {
    origin: { seed, daily, streak, lesson },
    problem,
    position: problem.start,
    ...{ line: [], tries: 1, turningBack: false, hints: 0, ending: null },
  };
  return { known, secret: SECRET, events: [{ type: 'set', turns: problem.turns, lesson }] };
}

/** The hero is dead or out of turns. That loses nothing: the way on is back. */
export function isStuck({ position: { battle }, problem }: PuzzleKnown): boolean {
  return !battle.exchanged && (battle.death !== null || battle.round >= problem.turns);
}

export function choices(known: PuzzleKnown): string[] {
  if (known.ending || known.position.battle.exchanged) return [];
  const moves = isStuck(known) ? [] : legalMoves(fightAt(known.position));
  return [
    ...moves.map(({ choice }) => choice),
    ...(known.line.length > 0 ? ['undo', 'retry'] : []),
    'hint',
    'solution',
  ];
}

export function step(state: PuzzleState, choice: string): PuzzleStep {
  switch (choice) {
    case AUTOMATIC:
      return finishRound(state);
    case 'undo':
      return goBack(state, state.known.line.slice(0, -1), false);
    case 'retry':
      return goBack(state, [], true);
    case 'hint':
      return giveHint(state);
    case 'solution':
      return end(state, 'lost', solutionOf(state.known), []);
    default:
      return playMove(state, choice);
  }
}

/** Gold buys nothing here. */
function withoutGold(events: readonly BattleEvent[]): BattleEvent[] {
  return events.filter(({ type }) => type !== 'gold');
}

function playMove({ known, secret }: PuzzleState, choice: string): PuzzleStep {
  const fight = fightAt(known.position, secret.runes);
  const move = legalMoves(fight).find((legal) => legal.choice === choice);
  if (!move) throw new Error(`"${choice}" is not a legal move now`);
  const events: BattleEvent[] = [];
  fight.events = events;
  exchange(fight, move);
  return {
    known: { ...known, position: fight.save(true), line: [...known.line, choice], turningBack: false },
    secret,
    events: withoutGold(events),
  };
}

function finishRound(state: PuzzleState): PuzzleStep {
  const { known, secret } = state;
  const fight = fightAt(known.position, secret.runes);
  const events: BattleEvent[] = [];
  fight.events = events;
  regroup(fight);
  if (fight.won)
    return end(state, 'won', playLine(fightAt(known.problem.start, secret.runes), known.line), events);
  const next = { ...known, position: fight.save(false) };
  return {
    known: next,
    secret,
    events: isStuck(next) ? [...events, { type: 'stuck', alive: !fight.death }] : events,
  };
}

function goBack({ known, secret }: PuzzleState, line: readonly string[], restarted: boolean): PuzzleStep {
  const { start: opening } = known.problem;
  // Under rules that have changed since, a stored line may stop short, or win.
  const plies = playLine(fightAt(opening, secret.runes), line).filter(({ after }) => !after.won);
  const position = plies.at(-1)?.after.save(false) ?? opening;
  const tries = known.tries + (known.turningBack ? 0 : 1);
  return {
    known: { ...known, position, line: line.slice(0, plies.length), tries, turningBack: true },
    secret,
    events: [{ type: 'went-back', turn: position.battle.round + 1, restarted }],
  };
}

/** The first hint names the idea, and each after it gives away one more move, but never the last. */
function giveHint({ known, secret }: PuzzleState): PuzzleStep {
  const plies = solutionOf(known);
  const hints = Math.min(known.hints + 1, Math.max(1, plies.length));
  const event: PuzzleEvent =
    hints === 1
      ? { type: 'nudged', idea: ideaOf(plies) ?? null, lesson: known.origin.lesson }
      : { type: 'hinted', moves: plies.slice(0, hints - 1).map(({ move }) => moveTold(move)) };
  return { known: { ...known, hints }, secret, events: [event] };
}

function end(
  { known, secret }: PuzzleState,
  result: Result,
  plies: readonly Ply[],
  events: readonly BattleEvent[],
): PuzzleStep {
  const { origin, problem, tries, hints } = known;
  const ending = { result, line: turnsTold(plies) };
  return {
    known: { ...known, ending },
    secret,
    events: [...events, { type: 'ended', origin, turns: problem.turns, tries, hints, ending }],
  };
}
