// A second search, which shares no code with the generator's. It plays as a player would, through
// the mode's own choices and steps, a whole turn at a time, and stops for nothing.
import { greedyMove, NO_STAKES, scorerFor, USUAL_STAKES } from '../../source/coach/campaign/tactics.ts';
import { LOWEST } from '../../source/engine/dice.ts';
import { at } from '../../source/engine/lists.ts';
import type { State } from '../../source/engine/mode.ts';
import { withAutomaticSteps } from '../../source/engine/mode.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { puzzle } from '../../source/modes/puzzle/index.ts';
import { fightAt } from '../../source/modes/puzzle/lines.ts';
import type { PuzzleKnown, PuzzleSecret } from '../../source/modes/puzzle/state.ts';

export type PuzzleState = State<PuzzleKnown, PuzzleSecret>;

const AIDS = ['undo', 'retry', 'hint', 'solution'];

export function puzzleFor(seed: string, turns: number): PuzzleState {
  return puzzle.start(
    { mode: 'puzzle', seed, dice: 'seedrandom', turns },
    seededDice('seedrandom', seed).dice,
  );
}

function play(state: PuzzleState, choice: string): PuzzleState {
  return at(withAutomaticSteps(puzzle, puzzle.step(state, choice, LOWEST), LOWEST), -1);
}

function movesOf({ known }: PuzzleState): string[] {
  return puzzle.choices(known).filter((choice) => !AIDS.includes(choice));
}

/** Every way to win, each as its turns' choices. */
export function everyWin(start: PuzzleState): string[][][] {
  const wins: string[][][] = [];
  const open = [{ state: start, done: [] as string[][], turn: [] as string[] }];
  for (let node = open.pop(); node; node = open.pop()) {
    for (const choice of movesOf(node.state)) {
      const state = play(node.state, choice);
      const turn = [...node.turn, choice];
      const turnIsOver = state.known.position.battle.round > node.state.known.position.battle.round;
      if (puzzle.result(state.known) === 'won') wins.push([...node.done, turn]);
      else if (turnIsOver) open.push({ state, done: [...node.done, turn], turn: [] });
      else open.push({ state, done: node.done, turn });
    }
  }
  return wins;
}

/** Wins count as one line if they differ only in the order of a turn's quick moves, or in the last blow. */
function distinct(wins: readonly string[][][]): Set<string> {
  const spell = (turn: readonly string[], isLast: boolean): string =>
    `${turn.slice(0, -1).sort().join('+')}>${isLast ? '' : turn.at(-1)}`;
  return new Set(
    wins.map((turns) => turns.map((turn, index) => spell(turn, index === turns.length - 1)).join(' ')),
  );
}

function greedyWins(start: PuzzleState): boolean {
  return [USUAL_STAKES, NO_STAKES].some((stakes) => {
    let state = start;
    while (movesOf(state).length > 0) {
      state = play(state, greedyMove(fightAt(state.known.position), scorerFor(stakes)).choice);
    }
    return puzzle.result(state.known) === 'won';
  });
}

/** What is wrong with a puzzle. A sound one has no faults. */
export function faultsOf(start: PuzzleState): string[] {
  const wins = everyWin(start);
  const lines = distinct(wins);
  const faults = [
    lines.size !== 1 && `${lines.size} lines win`,
    wins.some(({ length }) => length !== start.known.problem.turns) && 'a line wins with turns to spare',
    greedyWins(start) && 'greedy solves it',
  ];
  return faults.filter((fault) => fault !== false);
}
