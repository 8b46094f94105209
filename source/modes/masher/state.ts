import type { Range } from '../../engine/dice.ts';
import type { Result } from '../../engine/mode.ts';

export const PLAYER = { health: 20, attack: 20, modifier: 10, guard: 2, bounty: 10 } as const;
export const MONSTER_HEALTH: Range = { min: 25, max: 35 };
export const MONSTER_ATTACK: Range = { min: 5, max: 15 };

/** A monster is a pair and not an object, to keep saves small: a queue may hold 100,000 monsters. */
export type Monster = readonly [health: number, attack: number];

export interface MasherKnown {
  readonly monsters: readonly Monster[];
  readonly slain: number;
  readonly monsterHealth: number;
  readonly health: number;
  /**
   * The most health that the player has had. Health has no cap, so the health bar is measured against this.
   */
  readonly peak: number;
  /** The index in `HINTS` of the hint for the coming blow, or null before the blow is rolled. */
  readonly hint: number | null;
  /** True if the last kill's bounty brought the player back from 0 health or below. */
  readonly revived: boolean;
  readonly result: Result | null;
}

export interface MasherSecret {
  readonly blow: number;
}

export type MasherEvent =
  | {
      readonly type: 'appears';
      readonly number: number;
      readonly count: number;
      readonly health: number;
      readonly attack: number;
    }
  | { readonly type: 'hint'; readonly hint: number }
  | {
      readonly type: 'round';
      readonly attack: number;
      readonly defense: number;
      readonly blow: number;
      readonly health: number;
      readonly monsterHealth: number;
    }
  | { readonly type: 'slain'; readonly number: number; readonly from: number; readonly to: number }
  | { readonly type: 'end'; readonly result: Result };
