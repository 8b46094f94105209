import type { Result } from '../engine/mode.ts';
import type { DiceName, HeroId, ModeId } from '../game-setup.ts';

/** The fields of `history --json`. */
interface Published {
  readonly id: string;
  readonly mode: ModeId;
  readonly seed: string;
  readonly result: Result | 'unfinished';
  readonly dice: DiceName;
  readonly hero: HeroId | null;
  /** A campaign's. */
  readonly kit: string | null;
  /** A custom run's. */
  readonly twists: readonly string[];
  readonly difficulty: number | null;
  readonly daily: boolean;
  readonly coached: boolean;
  /** It is a second go at a turn or at a daily puzzle, and counts for no record. */
  readonly practice: boolean;
  readonly score: number;
  readonly turns: number;
  readonly place: string;
  readonly played: string;
  readonly file: string;
}

/** One game in the history. */
export interface Summary extends Published {
  /** The id that the game began with. A copy that is stored under another id keeps this one. */
  readonly firstId: string;
  readonly started: string;
  readonly revision: number;
  readonly monsters: number | null;
  /** A puzzle's length, unless it is a lesson. */
  readonly length?: number;
  readonly lesson?: number;
}

export function published({
  firstId,
  started,
  revision,
  monsters,
  length,
  lesson,
  ...fields
}: Summary): Published {
  return fields;
}
