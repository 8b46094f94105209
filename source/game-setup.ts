// What a game can be started with. Every layer may import this, and the engine only its types.

/** The games that are played for a record, and that bots can play. */
export const RUN_MODE_IDS = ['campaign', 'masher', 'adventure'] as const;
export type RunModeId = (typeof RUN_MODE_IDS)[number];

export const MODE_IDS = [...RUN_MODE_IDS, 'puzzle'] as const;
export type ModeId = (typeof MODE_IDS)[number];

/** The campaign's, with a new one at the end. The Adventure and the puzzles have their own lists. */
export const HERO_IDS = ['rogue', 'paladin', 'jackie', 'masher'] as const;
export type HeroId = (typeof HERO_IDS)[number];

export const DICE_NAMES = ['seedrandom', 'python', 'mars'] as const;
export type DiceName = (typeof DICE_NAMES)[number];

export const MAX_DIFFICULTY = 10;
export const MAX_MONSTERS = 100_000;
export const PUZZLE_TURNS = { min: 2, max: 6 } as const;
/** For the daily puzzle, and wherever a length can follow neither a flag nor a player. */
export const USUAL_PUZZLE_TURNS = 4;
export const LESSON_COUNT = 9;

/** Everything that is settled before the first roll. */
export interface Setup {
  readonly mode: ModeId;
  /** In decimal, because a seed may be an integer of any size. */
  readonly seed: string;
  readonly dice: DiceName;
  readonly monsters?: number;
  /** Skips character select. */
  readonly hero?: HeroId;
  /** One of that hero's starts. With none, it is the first. */
  readonly kit?: string;
  /** The twists of a custom run. */
  readonly twists?: readonly string[];
  readonly difficulty?: number;
  readonly daily?: boolean;
  /** A puzzle's length. */
  readonly turns?: number;
  /** That length was not asked for, but follows how the player has been doing. */
  readonly suited?: boolean;
  /** A set puzzle, counted from 1, in place of the seed's. */
  readonly lesson?: number;
  /** For a daily puzzle: the days in a row that were solved before it. */
  readonly streak?: number;
}
