// The ids and limits that a game can be started with. Any layer may import this file, but the engine imports
// only its types.

/** The games that are played for a record, and that bots can play. */
export const RUN_MODE_IDS = ['campaign', 'masher', 'adventure'] as const;
export type RunModeId = (typeof RUN_MODE_IDS)[number];

export const MODE_IDS = [...RUN_MODE_IDS, 'puzzle'] as const;
export type ModeId = (typeof MODE_IDS)[number];

/** The campaign's heroes. Add a new hero at the end. The Adventure and the puzzles have their own lists. */
export const HERO_IDS = ['rogue', 'paladin', 'jackie', 'masher'] as const;
export type HeroId = (typeof HERO_IDS)[number];

export const DICE_NAMES = ['seedrandom', 'python', 'mars'] as const;
export type DiceName = (typeof DICE_NAMES)[number];

export const MAX_DIFFICULTY = 10;
export const MAX_MONSTERS = 100_000;
export const PUZZLE_TURNS = { min: 2, max: 6 } as const;
/**
 * The length of the daily puzzle, and of any puzzle whose length comes from neither a flag nor the player's
 * record.
 */
export const USUAL_PUZZLE_TURNS = 4;
/** The score of a solved puzzle: `full`, less a penalty for each extra try and each hint, but at least `least`. */
export const PUZZLE_POINTS = { full: 100, perTry: 10, perHint: 25, least: 10 } as const;
export const LESSON_COUNT = 9;
/** The first few lessons are enough to start a run, whose tips teach the rest. */
export const BASIC_LESSONS = 4;
/** The hero of every lesson, and of the run that the lessons lead into. */
export const LESSON_HERO: HeroId = 'paladin';

/** Everything that is settled before the first roll. */
export interface Setup {
  readonly mode: ModeId;
  /** The seed, as a string of decimal digits because it may be an integer of any size. */
  readonly seed: string;
  readonly dice: DiceName;
  readonly monsters?: number;
  /** The hero to play. Giving one skips character select. */
  readonly hero?: HeroId;
  /** The id of the hero's starting kit. The default is the hero's first kit. */
  readonly kit?: string;
  /** The twists of a custom run. */
  readonly twists?: readonly string[];
  readonly difficulty?: number;
  readonly daily?: boolean;
  /** A puzzle's length, in turns. */
  readonly turns?: number;
  /** True if the puzzle's length was not asked for, but was chosen from the player's recent results. */
  readonly suited?: boolean;
  /** The number of a lesson, counted from 1, to play in place of the seed's puzzle. */
  readonly lesson?: number;
  /** How many days in a row were solved before this daily puzzle. */
  readonly streak?: number;
}
