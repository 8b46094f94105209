// The interfaces through which relics, kits and twists read and change a run. ../run implements them.
import type { Hero } from '../battle/state.ts';

export const STATS = ['maxHealth', 'strength', 'weapon', 'guard'] as const;
export type Stat = (typeof STATS)[number];

export type Rarity = 'common' | 'rare' | 'boss';

/** The part of a run that a relic can read and change at the moment when the hero gains it. */
export interface Taker {
  readonly hero: Hero;
  readonly hasBeltRoom: boolean;
  /** The slots whose moves are not upgraded yet. */
  readonly upgradable: readonly number[];
  change(stat: Stat, amount: number): void;
  earn(amount: number): void;
  upgrade(slot: number): void;
  findRelic(rarity: Rarity): void;
  findPotion(): void;
  learnClues(count: number): void;
}

/** What difficulties, twists, relics and kits can change about a run. */
export interface Terms {
  /** The share of maximum health, in percent, that a rest restores. */
  rest: number;
  /** The health that winning a fight gives back. */
  recovery: number;
  /** Shop prices, and below them monsters' health and damage, each in percent of the usual. */
  prices: number;
  health: number;
  damage: number;
  /** How many things a reward offers. */
  offers: number;
  /** Percentage points added to the chance that a move is offered already upgraded. */
  upgradedOffers: number;
  ambush: boolean;
  secondBoss: boolean;
}
