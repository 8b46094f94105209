import type { Result } from '../../engine/mode.ts';
import type { BattleEvent } from '../campaign/battle/log.ts';
import type { Position } from '../campaign/battle/state.ts';

// Saves and replays store these shapes: see schema.ts before changing one.

/** The most moves that a line may hold. No puzzle has room for this many. */
export const LONGEST_LINE = 64;

/** A position, and the turns in which to win it. */
export interface Problem {
  readonly start: Position;
  readonly turns: number;
}

/** Where a puzzle came from. */
export interface Origin {
  readonly seed: string;
  readonly daily: boolean;
  /** How many days in a row were solved before this puzzle. Null unless it is a daily puzzle that counts. */
  readonly streak: number | null;
  /** The lesson's number, counted from 1, or null if the puzzle is not a lesson. */
  readonly lesson: number | null;
  /** True for a second go at a stored puzzle. Practice scores nothing and has no share line. */
  readonly practice?: boolean;
}

/** One turn of a winning line, as the ending tells it. */
export interface TurnTold {
  /** The turn's moves. Each is a move's id, or the number of a rune that was guessed. */
  readonly moves: readonly (string | number)[];
  readonly fallen: readonly string[];
  readonly taken: number;
}

export interface Ending {
  /** The result is `lost` only if the player asked for the solution. */
  readonly result: Result;
  /**
   * The winning line. It is empty if the rules have changed since the puzzle was made, and no line wins now.
   */
  readonly line: readonly TurnTold[];
}

export interface PuzzleKnown {
  readonly origin: Origin;
  readonly problem: Problem;
  readonly position: Position;
  /** The moves that lead from the start to `position`. */
  readonly line: readonly string[];
  /** The number of the current try. It starts at 1, and rises each time that the player turns back. */
  readonly tries: number;
  /** True if the last choice was Undo or Retry. Taking back more moves then does not count as another try. */
  readonly turningBack: boolean;
  readonly hints: number;
  /** How far into the winning line the hints have gone. */
  readonly movesHinted: number;
  readonly ending: Ending | null;
}

/** The Wizard's secret numbers, which only the lesson on the Wizard uses. */
export interface PuzzleSecret {
  readonly runes: readonly number[];
}

/** The ideas that a puzzle can turn on, rarest first. */
export const IDEAS = ['chant', 'readied', 'countdown', 'lingering', 'order', 'crossfire', 'mash'] as const;
/** The kind of trick that a winning line turns on. */
export type Idea = (typeof IDEAS)[number];

export type PuzzleEvent =
  | BattleEvent
  | { readonly type: 'set'; readonly turns: number; readonly lesson: number | null }
  | { readonly type: 'lapsed'; readonly late: boolean }
  | { readonly type: 'reset' }
  | { readonly type: 'stuck'; readonly alive: boolean }
  | { readonly type: 'went-back'; readonly turn: number; readonly restarted: boolean }
  | { readonly type: 'nudged'; readonly idea: Idea | null; readonly lesson: number | null }
  /** The first moves of the winning line. */
  | { readonly type: 'hinted'; readonly moves: TurnTold['moves'] }
  | {
      readonly type: 'ended';
      readonly origin: Origin;
      readonly turns: number;
      readonly tries: number;
      readonly hints: number;
      readonly ending: Ending;
    };
