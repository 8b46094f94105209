import type { Result } from '../../../engine/mode.ts';
import type { HeroId } from '../../../game-setup.ts';
import type { BattleEvent } from '../battle/log.ts';
import type { RegionId } from '../content/regions.ts';
import type { Stat } from '../content/run-hooks.ts';
import type { Epilogue } from './state.ts';

/** A log entry for something that happens between fights. `health` is what the hero has left after it. */
export type RunEvent =
  | {
      readonly type: 'began';
      readonly difficulty: number;
      readonly twist: string | null;
      readonly twists?: readonly string[];
    }
  /** The player chose a hero. `kit` is left out if it is the hero's first kit. */
  | { readonly type: 'hero-chosen'; readonly hero: HeroId; readonly kit?: string }
  | { readonly type: 'road-chosen'; readonly road: RegionId; readonly boss: string }
  | { readonly type: 'entered'; readonly floor: number; readonly region: RegionId; readonly room: string }
  | { readonly type: 'found'; readonly scene: string }
  | { readonly type: 'paid'; readonly amount: number; readonly health: number }
  | { readonly type: 'wager-lost' }
  | { readonly type: 'changed'; readonly stat: Stat; readonly amount: number }
  /** The hero gained the move, relic or potion with this `id`. */
  | { readonly type: 'gained'; readonly id: string }
  | { readonly type: 'charmed'; readonly charm: string; readonly move: string }
  | { readonly type: 'gave-up'; readonly id: string }
  | { readonly type: 'upgraded'; readonly id: string }
  | { readonly type: 'epilogue'; readonly epilogue: Epilogue }
  | { readonly type: 'ended'; readonly result: Result };

export type CampaignEvent = BattleEvent | RunEvent;
