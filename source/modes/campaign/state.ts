import { at, type Range } from '../../engine/dice.ts';
import type { HeroId, Result, State, Step } from '../../engine/mode.ts';
import type { EventId } from './content/events.ts';
import type { MonsterId } from './content/monsters/index.ts';
import type { PotionId } from './content/potions.ts';
import type { RegionId } from './content/regions.ts';
import type { RelicId } from './content/relics.ts';
import type { CampaignEvent } from './events.ts';
import type { TipId } from './tips.ts';

// Saves and replays store these shapes, so a field's name and meaning never change.

export interface Run {
  readonly seed: string;
  readonly difficulty: number;
  readonly daily: boolean;
}

export interface Hero {
  readonly id: HeroId;
  readonly health: number;
  readonly maxHealth: number;
  readonly strength: number;
  readonly weapon: Range;
  /** What Defend blocks. */
  readonly guard: Range;
  readonly focus: number;
  readonly maxFocus: number;
  readonly relics: readonly RelicId[];
  readonly potions: readonly PotionId[];
}

export interface Foe {
  readonly id: MonsterId;
  /** Its place in the queue when the fight began. */
  readonly serial: number;
  /** Below zero by the overkill, once it has fallen. */
  readonly health: number;
  readonly maxHealth: number;
  /** Rounds spent in front, which is how far it is through its cycle of blows. */
  readonly turns: number;
  /** Added to its blows. */
  readonly might: number;
  readonly armour: number;
  readonly poison: number;
  /** It has used a rule that works only once. */
  readonly spent: boolean;
  readonly loot: PotionId | null;
}

export const MOVES = ['attack', 'defend', 'skill', 'potion', 'guess'] as const;
export type Move = (typeof MOVES)[number];

export interface Death {
  readonly by: MonsterId | 'venom';
  readonly damage: number;
  /** What the hero had before it. */
  readonly health: number;
  /** A move that was sure to survive the round, if there was one. */
  readonly escape: Move | null;
}

export interface Battle {
  readonly kind: 'battle';
  /** Front first. */
  readonly foes: readonly Foe[];
  /** Rounds finished. */
  readonly round: number;
  /** What the hint gives away. The blow is rolled within it as it lands. */
  readonly blow: Range;
  /** Added to every blow, because the fight has dragged on. */
  readonly fury: number;
  readonly lastMove: Move | null;
  /** Health that the hero loses this round. It wears off by one a round. */
  readonly venom: number;
  /** Strength that lasts until the fight ends. */
  readonly vigour: number;
  /** The foe in front is on its way to the back. */
  readonly shoved: boolean;
  /** Blows have been traded, and the queue has yet to step forward. */
  readonly exchanged: boolean;
  readonly death: Death | null;
}

export type Prize =
  { readonly kind: 'relic'; readonly id: RelicId } | { readonly kind: 'potion'; readonly id: PotionId };

export interface Tally {
  readonly turns: number;
  readonly kills: number;
  /** The most damage carried from one monster into the next. */
  readonly bestMash: number;
}

/** All that the ending tells. */
export interface Saga {
  readonly result: Result;
  readonly run: Run;
  readonly hero: Hero;
  readonly tally: Tally;
  readonly road: RegionId;
  readonly floor: number;
  readonly floors: number;
  readonly death: Death | null;
  readonly score: number;
}

export type Stage =
  | { readonly kind: 'heroes' }
  | { readonly kind: 'paths' }
  | { readonly kind: 'map' }
  | Battle
  | { readonly kind: 'reward'; readonly prizes: readonly Prize[] }
  | { readonly kind: 'camp' }
  | { readonly kind: 'event'; readonly event: EventId }
  | { readonly kind: 'ending'; readonly saga: Saga };

export interface Lair {
  readonly kind: 'fight' | 'elite' | 'boss';
  readonly monsters: readonly MonsterId[];
}

export type Contents = Lair | { readonly kind: 'camp' } | { readonly kind: 'event'; readonly event: EventId };

export interface MapRoom {
  readonly lane: number;
  /** Lanes of the next floor. */
  readonly exits: readonly number[];
  readonly contents: Contents;
}

export interface Floor {
  readonly region: RegionId;
  readonly rooms: readonly MapRoom[];
}

export interface CampaignKnown {
  readonly run: Run;
  /** Missing only at character select. */
  readonly hero: Hero | null;
  /** Empty until a road is chosen. */
  readonly map: readonly Floor[];
  /** The lane taken on each floor so far. */
  readonly trail: readonly number[];
  /** For each of the Wizard's phases, the runes that the clues still allow. */
  readonly suspects: readonly (readonly number[])[];
  readonly tally: Tally;
  readonly tipsSeen: readonly TipId[];
  readonly stage: Stage;
}

export interface CampaignSecret {
  /** One for each of the Wizard's phases. */
  readonly runes: readonly number[];
}

export type CampaignState = State<CampaignKnown, CampaignSecret>;
export type CampaignStep = Step<CampaignKnown, CampaignSecret, CampaignEvent>;

/** A private copy, which the rules may change in place. */
export type Draft<Shape> = { -readonly [Field in keyof Shape]: Shape[Field] };

export function heroOf({ hero }: CampaignKnown): Hero {
  if (!hero) throw new Error('No hero has been chosen yet');
  return hero;
}

export function frontOf(battle: Battle): Foe {
  return at(battle.foes, 0);
}

export type RoomKind = 'fight' | 'elite' | 'camp' | 'event' | 'boss';
