import type { Result } from '../engine/mode.ts';
import type { DiceName, HeroId, ModeId } from '../game-setup.ts';

/** The fields of a summary that `history --json` prints. Other programs rely on them. */
interface Published {
  readonly id: string;
  readonly mode: ModeId;
  readonly seed: string;
  readonly result: Result | 'unfinished';
  readonly dice: DiceName;
  readonly hero: HeroId | null;
  /** The hero's kit in a campaign, and null in any other mode. */
  readonly kit: string | null;
  /** The twists that were picked for a custom run. Any other game has none. */
  readonly twists: readonly string[];
  readonly difficulty: number | null;
  readonly daily: boolean;
  /** True if the player had help: the coach, or a look ahead through another game on the same seed. */
  readonly coached: boolean;
  /** True for a second go at a turn or at a daily. Such a game counts for no record. */
  readonly practice: boolean;
  /** True if the game is played against the ghost of another run. */
  readonly race: boolean;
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
