import type { Result, State, Step } from '../../../engine/mode.ts';
import { type KnownRunes, knownRunes } from '../battle/runes.ts';
import type { Battle, Death, Hero, Position } from '../battle/state.ts';
import type { RegionId } from '../content/regions.ts';
import type { CampaignEvent } from './log.ts';

// Saves and replays store these shapes: see ../stored before changing one.

/** The settings that were chosen before the run began. */
export interface Settings {
  readonly seed: string;
  readonly difficulty: number;
  readonly daily: boolean;
  /** The id of the day's twist. */
  readonly twist: string | null;
  /** The ids of the twists that the player chose for a custom run. Missing in any other run. */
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
  /** The lanes on the next floor that this room leads to. A boss's room has none. */
  readonly exits: readonly number[];
}

export interface Floor {
  readonly region: RegionId;
  readonly rooms: readonly MapRoom[];
}

/** The summary of a finished run, for the ending screen and the log. */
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

/** The ids of the prizes that a scene has to offer. A prize that has been bought is null. */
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
  /** The hero, who is null only at character select. */
  readonly hero: Hero | null;
  /** The floors generated so far. An act's floors are added when its road is chosen. */
  readonly map: readonly Floor[];
  /** The lane taken on each floor so far. */
  readonly trail: readonly number[];
  readonly totals: Totals;
  /** The health that the hero has taken from monsters, by the id of the move, relic or status that did it. */
  readonly damage: Readonly<Record<string, number>>;
  /**
   * For the compendium: `seen` has the ids of all that the run has shown, `taken` of all the hero has held.
   */
  readonly seen: readonly string[];
  readonly taken: readonly string[];
  readonly stage: Stage;
}

export interface CampaignSecret {
  /** The true values of the runes, one for each of the Wizard's forms. */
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
