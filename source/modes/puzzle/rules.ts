import type { Dice } from '../../engine/dice.ts';
import { AUTOMATIC, type Result, type State, type Step } from '../../engine/mode.ts';
import { seededDice } from '../../engine/seeded-dice.ts';
import { PUZZLE_TURNS, type Setup, USUAL_PUZZLE_TURNS } from '../../game-setup.ts';
import { legalMove, legalMoves, moveTold } from '../campaign/battle/actions.ts';
import { counter } from '../campaign/battle/limits.ts';
import type { BattleEvent } from '../campaign/battle/log.ts';
import { exchange, regroup } from '../campaign/battle/round.ts';
import { generate } from './generate.ts';
import { ideaOf } from './ideas.ts';
import { lessonProblem } from './lesson-problem.ts';
import { LESSON_RUNES, lessonOf } from './lessons.ts';
import { fightAt, type Ply, playLine, turnsTold } from './lines.ts';
import { solutionOf } from './solution.ts';
import type { Problem, PuzzleEvent, PuzzleKnown, PuzzleSecret } from './state.ts';
import { LONGEST_LINE } from './state.ts';

type PuzzleState = State<PuzzleKnown, PuzzleSecret>;
type PuzzleStep = Step<PuzzleKnown, PuzzleSecret, PuzzleEvent>;

export const SECRET: PuzzleSecret = { runes: LESSON_RUNES };

/**
 * Steps that no menu offers. The code that saves and resumes a game takes them, between the player's choices.
 */
export const IMPOSED = {
  /**
   * `late` and `seen` turn a daily puzzle into practice: its day is over, or it has been played elsewhere.
   */
  late: 'lapse:late',
  seen: 'lapse:seen',
  /** `reset` makes the puzzle again from its seed, when a change of rules has left no line that wins. */
  reset: 'reset',
} as const;

function problemFor(lesson: number | null, turns: number, dice: Dice): Problem {
  return lesson === null
    ? generate(dice, Math.max(PUZZLE_TURNS.min, turns))
    : lessonProblem(lessonOf(lesson));
}

export function start(setup: Setup, dice: Dice): PuzzleStep {
  const { seed, daily = false, streak = null, lesson = null, turns = USUAL_PUZZLE_TURNS } = setup;
  const problem = problemFor(lesson, turns, dice);
  const known: PuzzleKnown = {
    origin: { seed, daily, streak, lesson },
    problem,
    position: problem.start,
    line: [],
    tries: 1,
    turningBack: false,
    hints: 0,
    movesHinted: 0,
    ending: null,
  };
  return { known, secret: SECRET, events: [{ type: 'set', turns: problem.turns, lesson }] };
}

/** Whether the hero is dead or out of turns. The puzzle is not lost, since the player can undo or retry. */
export function isStuck({ position: { battle }, problem }: PuzzleKnown): boolean {
  return !battle.exchanged && (battle.death !== null || battle.round >= problem.turns);
}

export function choices(known: PuzzleKnown): string[] {
  if (known.ending || known.position.battle.exchanged) return [];
  const moves =
    isStuck(known) || known.line.length >= LONGEST_LINE ? [] : legalMoves(fightAt(known.position));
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
    case IMPOSED.late:
    case IMPOSED.seen:
      return lapse(state, choice === IMPOSED.late);
    case IMPOSED.reset:
      return reset(state);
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

function lapse({ known, secret }: PuzzleState, late: boolean): PuzzleStep {
  const origin = { ...known.origin, daily: false, streak: null, practice: true };
  return { known: { ...known, origin }, secret, events: [{ type: 'lapsed', late }] };
}

/**
 * Makes the puzzle again. It uses fresh dice from the seed, so that it matches the puzzle that the seed gives
 * everyone else.
 */
function reset({ known, secret }: PuzzleState): PuzzleStep {
  const { lesson, seed } = known.origin;
  const problem = problemFor(lesson, known.problem.turns, seededDice('seedrandom', seed).dice);
  return {
    known: { ...known, problem, position: problem.start, line: [], turningBack: false, movesHinted: 0 },
    secret,
    events: [{ type: 'reset' }, { type: 'set', turns: problem.turns, lesson }],
  };
}

/** Drops the events about gold, which has no use in a puzzle. */
function withoutGold(events: readonly BattleEvent[]): BattleEvent[] {
  return events.filter(({ type }) => type !== 'gold');
}

function playMove({ known, secret }: PuzzleState, choice: string): PuzzleStep {
  const fight = fightAt(known.position, secret.runes);
  const move = legalMove(fight, choice);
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
  // If the rules have changed since the line was stored, it may now stop short or win. A winning move is
  // dropped.
  const plies = playLine(fightAt(opening, secret.runes), line).filter(({ after }) => !after.won);
  const position = plies.at(-1)?.after.save(false) ?? opening;
  const tries = counter(known.tries + (known.turningBack ? 0 : 1));
  return {
    known: { ...known, position, line: line.slice(0, plies.length), tries, turningBack: true },
    secret,
    events: [{ type: 'went-back', turn: position.battle.round + 1, restarted }],
  };
}

/**
 * The moves of the winning line that the player has already made. A turn's quick moves count in any order.
 */
function movesMade(line: readonly string[], plies: readonly Ply[]): readonly Ply[] {
  const left = [...plies];
  const made: Ply[] = [];
  for (const choice of line) {
    const turnEnd = left.findIndex(({ move }) => !move.quick);
    const open = left.slice(0, turnEnd < 0 ? undefined : Math.max(1, turnEnd));
    const index = open.findIndex(({ move }) => move.choice === choice);
    if (index < 0) break;
    made.push(...left.splice(index, 1));
  }
  return made;
}

/**
 * Gives the next hint. The first hint names the puzzle's idea. Each later hint gives the next move that has
 * been neither made nor hinted. The last move is given only to a player who has made all the others. A hint
 * that says nothing new is not counted.
 */
function giveHint({ known, secret }: PuzzleState): PuzzleStep {
  const plies = solutionOf(known);
  const hints = counter(known.hints + 1);
  const made = movesMade(known.line, plies);
  // A lesson's first hint is about its first move, so that hint is skipped once the move has been made.
  const isPastNudge = known.origin.lesson !== null && made.length > 0;
  if ((known.hints === 0 && !isPastNudge) || plies.length === 0) {
    const nudge = { type: 'nudged', idea: ideaOf(plies) ?? null, lesson: known.origin.lesson } as const;
    return { known: { ...known, hints: Math.max(1, known.hints) }, secret, events: [nudge] };
  }
  const movesHinted = Math.max(
    made.length + 1,
    Math.min(known.movesHinted + 1, plies.length - 1),
    known.movesHinted,
  );
  const line = [...made, ...plies.filter((ply) => !made.includes(ply))].slice(0, movesHinted);
  return {
    known: movesHinted > known.movesHinted ? { ...known, hints, movesHinted } : known,
    secret,
    events: [{ type: 'hinted', moves: line.map(({ move }) => moveTold(move)) }],
  };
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
