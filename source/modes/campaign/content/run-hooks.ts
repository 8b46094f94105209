// What a record may know of a run, and do to it. ../run supplies both.
import type { Hero } from '../battle/state.ts';

export const STATS = ['maxHealth', 'strength', 'weapon', 'guard'] as const;
export type Stat = (typeof STATS)[number];

export type Rarity = 'common' | 'rare' | 'boss';

/** What a relic can do as it is taken. */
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
  /** In percent of the usual: what shops charge, and monsters' health and damage. */
  prices: number;
  health: number;
  damage: number;
  /** How many things a reward offers. */
  offers: number;
  /** The chance, in percent, that a move is offered upgraded, beyond what the floor gives. */
  upgradedOffers: number;
  ambush: boolean;
  secondBoss: boolean;
}
