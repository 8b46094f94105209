import type { Result } from '../../engine/mode.ts';
import type { BattleEvent } from '../campaign/battle/log.ts';
import type { Position } from '../campaign/battle/state.ts';

// Saves and replays store these shapes: see schema.ts before changing one.

/** More moves than any puzzle's turns have room for. */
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
  /** For a daily puzzle that counts: the days in a row that were solved before it. */
  readonly streak: number | null;
  /** Counted from 1. */
  readonly lesson: number | null;
  /** A second go at a stored puzzle, which is nothing to boast of. */
  readonly practice?: boolean;
}

/** One turn of a winning line, as the ending tells it. */
export interface TurnTold {
  /** The ids of its moves, and the number of a rune that was guessed. */
  readonly moves: readonly (string | number)[];
  readonly fallen: readonly string[];
  readonly taken: number;
}

export interface Ending {
  /** `lost` is a look at the solution: nothing else loses a puzzle. */
  readonly result: Result;
  /** Empty if the rules have changed since the puzzle was made, and no line wins it now. */
  readonly line: readonly TurnTold[];
}

export interface PuzzleKnown {
  readonly origin: Origin;
  readonly problem: Problem;
  readonly position: Position;
  /** The moves that lead from the start to `position`. */
  readonly line: readonly string[];
  /** 1, and one more each time that the player turns back. */
  readonly tries: number;
  /** The last choice took a move back, so taking back more is part of the same try. */
  readonly turningBack: boolean;
  readonly hints: number;
  /** How far into the winning line the hints have gone. */
  readonly movesHinted: number;
  readonly ending: Ending | null;
}

/** Only the lesson on the Wizard has a use for them. */
export interface PuzzleSecret {
  readonly runes: readonly number[];
}

/** The rarest first. */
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
