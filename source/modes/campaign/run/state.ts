import type { Result, State, Step } from '../../../engine/mode.ts';
import { type KnownRunes, knownRunes } from '../battle/runes.ts';
import type { Battle, Death, Hero, Position } from '../battle/state.ts';
import type { RegionId } from '../content/regions.ts';
import type { CampaignEvent } from './log.ts';

// Saves and replays store these shapes: see ../stored before changing one.

/** What was settled before the run began. */
export interface Settings {
  readonly seed: string;
  readonly difficulty: number;
  readonly daily: boolean;
  /** The id of the day's twist. */
  readonly twist: string | null;
  /** The ids of a custom run's other twists. Any other run has no such field. */
  readonly twists?: readonly string[];
}

export interface Totals {
  readonly turns: number;
  readonly kills: number;
  /** The most damage carried from one monster into the next. */
  readonly bestMash: number;
}

/** What waits in a room: monsters to fight, or else a scene. */
export interface Contents {
  readonly monsters: readonly string[];
  readonly scene: string | null;
}

export interface MapRoom extends Contents {
  /** The id of a kind of room. */
  readonly kind: string;
  readonly lane: number;
  /** Lanes of the next floor. A boss's room has none. */
  readonly exits: readonly number[];
}

export interface Floor {
  readonly region: RegionId;
  readonly rooms: readonly MapRoom[];
}

/** All that the ending tells. */
export interface Epilogue {
  readonly result: Result;
  readonly run: Settings;
  readonly hero: Hero;
  readonly totals: Totals;
  readonly roads: readonly RegionId[];
  readonly floor: number;
  readonly floors: number;
  /** The moves, relics and statuses that dealt the most damage in the run, the greatest first. */
  readonly damage: readonly { readonly by: string; readonly percent: number }[];
  readonly death: Death | null;
  readonly score: number;
}

/** The ids of the moves, relics and potions that a scene has to offer. One that is gone is null. */
export type Stock = readonly (string | null)[];

export type Stage =
  | { readonly kind: 'heroes' }
  | { readonly kind: 'paths' }
  | { readonly kind: 'map' }
  | Battle
  | { readonly kind: 'reward'; readonly prizes: readonly string[] }
  | { readonly kind: 'scene'; readonly scene: string; readonly stock: Stock }
  | { readonly kind: 'ending'; readonly epilogue: Epilogue };

export interface CampaignKnown extends KnownRunes {
  readonly run: Settings;
  /** Missing only at character select. */
  readonly hero: Hero | null;
  /** Grows by an act each time that a road is taken. */
  readonly map: readonly Floor[];
  /** The lane taken on each floor so far. */
  readonly trail: readonly number[];
  readonly totals: Totals;
  /** The health that the hero has taken from monsters, by the id of the move, relic or status that did it. */
  readonly damage: Readonly<Record<string, number>>;
  /** The ids of all that the run has shown, and of all that the hero has taken, for the compendium. */
  readonly seen: readonly string[];
  readonly taken: readonly string[];
  readonly stage: Stage;
}

export interface CampaignSecret {
  /** One for each of the Wizard's forms. */
  readonly runes: readonly number[];
}

export type CampaignState = State<CampaignKnown, CampaignSecret>;
export type CampaignStep = Step<CampaignKnown, CampaignSecret, CampaignEvent>;

export function heroOf({ hero }: CampaignKnown): Hero {
  if (!hero) throw new Error('No hero has been chosen yet');
  return hero;
}

/** All that the player knows of a run's battle. */
export function positionOf(known: CampaignKnown, battle: Battle): Position {
  return { hero: heroOf(known), battle, ...knownRunes(known) };
}
