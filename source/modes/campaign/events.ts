import type { HeroId, Result } from '../../engine/mode.ts';
import type { EventId } from './content/events.ts';
import type { MonsterId } from './content/monsters/index.ts';
import type { PotionId } from './content/potions.ts';
import type { RegionId } from './content/regions.ts';
import type { RelicId } from './content/relics.ts';
import type { Clue } from './runes.ts';
import type { RoomKind, Saga } from './state.ts';

export const STROKES = ['attack', 'defend', 'skill', 'counter', 'mash', 'poison', 'spell'] as const;
/** What a monster can be hurt by. */
export type Harm = (typeof STROKES)[number] | RelicId | PotionId;

export const STATS = ['maxHealth', 'strength', 'weapon', 'guard'] as const;
export type Stat = (typeof STATS)[number];

/** Wherever there is a `health`, it is what is left afterwards. */
export type CampaignEvent =
  | { readonly type: 'began'; readonly difficulty: number }
  | { readonly type: 'hero-chosen'; readonly hero: HeroId }
  | { readonly type: 'road-chosen'; readonly road: RegionId }
  | { readonly type: 'entered'; readonly floor: number; readonly region: RegionId; readonly room: RoomKind }
  | { readonly type: 'found'; readonly event: EventId }
  | { readonly type: 'met'; readonly monsters: readonly MonsterId[] }
  | { readonly type: 'stepped-up'; readonly monster: MonsterId }
  | {
      readonly type: 'hit';
      readonly hero: HeroId;
      readonly monster: MonsterId;
      readonly by: Harm;
      readonly damage: number;
      readonly soaked: number;
      readonly health: number;
    }
  | { readonly type: 'fell'; readonly monster: MonsterId }
  | { readonly type: 'shoved'; readonly monster: MonsterId }
  | { readonly type: 'missed'; readonly monster: MonsterId }
  | { readonly type: 'blow'; readonly monster: MonsterId; readonly blow: number; readonly blocked: number }
  | { readonly type: 'hurt'; readonly by: MonsterId | 'venom'; readonly damage: number }
  /** A monster's own rule took effect. */
  | { readonly type: 'trick'; readonly monster: MonsterId; readonly amount: number }
  | { readonly type: 'stolen'; readonly monster: MonsterId; readonly potion: PotionId }
  | { readonly type: 'fury'; readonly fury: number }
  | { readonly type: 'focused'; readonly focus: number; readonly by: RelicId | null }
  | { readonly type: 'potion-used'; readonly potion: PotionId }
  | { readonly type: 'guessed'; readonly guess: number; readonly answer: 'right' | 'higher' | 'lower' }
  | { readonly type: 'cleared' }
  | { readonly type: 'healed'; readonly amount: number; readonly health: number; readonly by: RelicId | null }
  | { readonly type: 'paid'; readonly amount: number; readonly health: number }
  | { readonly type: 'changed'; readonly stat: Stat; readonly amount: number }
  | { readonly type: 'relic-gained'; readonly relic: RelicId }
  | { readonly type: 'potion-gained'; readonly potion: PotionId }
  | { readonly type: 'potion-traded'; readonly potion: PotionId }
  | { readonly type: 'clue'; readonly phase: number; readonly clue: Clue }
  | { readonly type: 'saga'; readonly saga: Saga }
  | { readonly type: 'ended'; readonly result: Result };
