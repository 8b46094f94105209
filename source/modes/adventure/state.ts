import type { Result } from '../../engine/mode.ts';
import type { AdventurerId, FoeId, PathId, RewardId } from './content.ts';

export const STAGES = ['hero', 'path', 'road', 'reward', 'wizard'] as const;

export interface AdventureKnown {
  readonly stage: (typeof STAGES)[number];
  /** `hero` and `path` hold placeholder values until the player has chosen them. */
  readonly hero: AdventurerId;
  readonly path: PathId;
  readonly health: number;
  readonly strength: number;
  /** Foes beaten on the road. */
  readonly slain: number;
  readonly foeHealth: number;
  readonly turn: 'hero' | 'foe';
  /** Guesses that have failed. */
  readonly tried: readonly number[];
  readonly result: Result | null;
}

export interface AdventureSecret {
  /** The Wizard's secret number, which casts the spell. It is 0 until it is rolled. */
  readonly number: number;
}

export type AdventureEvent =
  | { readonly type: 'start' }
  | { readonly type: 'hero'; readonly hero: AdventurerId }
  | { readonly type: 'path'; readonly path: PathId }
  | { readonly type: 'meet'; readonly hero: AdventurerId; readonly foe: FoeId; readonly number: number }
  | {
      readonly type: 'attack';
      readonly by: 'hero' | 'foe';
      readonly hero: AdventurerId;
      readonly foe: FoeId;
      readonly strength: number;
      readonly damage: number;
      /** The target's health before the attack. */
      readonly from: number;
    }
  | { readonly type: 'slain'; readonly hero: AdventurerId; readonly foe: FoeId; readonly number: number }
  | { readonly type: 'cleared'; readonly hero: AdventurerId; readonly health: number }
  | { readonly type: 'reward'; readonly reward: RewardId; readonly from: number; readonly to: number }
  | { readonly type: 'spell'; readonly hero: AdventurerId; readonly guess: number; readonly cast: boolean }
  | { readonly type: 'end'; readonly hero: AdventurerId; readonly result: Result };
