import { GOBLIN_ART, SKELETON_ART, WIZARD_ART } from '../../art/foes.ts';
import { JACKIE_ART, PALADIN_ART, ROGUE_ART } from '../../art/heroes.ts';
import { FOREST_ART, GRAVEYARD_ART } from '../../art/places.ts';
import { HEALING_POTION_ART } from '../../art/potions.ts';
import { RING_OF_STRENGTH_ART } from '../../art/relics/general.ts';
import type { Range } from '../../engine/dice.ts';
import type { Art } from '../../engine/view.ts';
import type { HeroId } from '../../game-setup.ts';

export interface Character {
  readonly name: string;
  readonly health: number;
  readonly strength: number;
  readonly weaponName: string;
  readonly weapon: Range;
  readonly art: Art;
}

/** The three heroes of the Adventure's specification, in the order of its menu. */
export const ADVENTURER_IDS = ['rogue', 'paladin', 'jackie'] as const satisfies readonly HeroId[];
export type AdventurerId = (typeof ADVENTURER_IDS)[number];

export function isAdventurer(hero: HeroId | undefined): hero is AdventurerId {
  return ADVENTURER_IDS.some((id) => id === hero);
}

export const HEROES: Record<AdventurerId, Character> = {
  rogue: {
    name: 'Rogue',
    health: 55,
    strength: 8,
    weaponName: 'Short Sword',
    weapon: { min: 1, max: 4 },
    art: ROGUE_ART,
  },
  paladin: {
    name: 'Paladin',
    health: 35,
    strength: 14,
    weaponName: 'Long Sword',
    weapon: { min: 3, max: 7 },
    art: PALADIN_ART,
  },
  jackie: {
    name: 'Jackie Chan',
    health: 45,
    strength: 10,
    weaponName: 'Jump Kick',
    weapon: { min: 2, max: 6 },
    art: JACKIE_ART,
  },
};

export const FOE_IDS = ['goblin', 'skeleton', 'wizard'] as const;
export type FoeId = (typeof FOE_IDS)[number];

export const FOES: Record<FoeId, Character> = {
  goblin: {
    name: 'Goblin',
    health: 25,
    strength: 4,
    weaponName: 'Axe',
    weapon: { min: 2, max: 6 },
    art: GOBLIN_ART,
  },
  skeleton: {
    name: 'Skeleton',
    health: 25,
    strength: 3,
    weaponName: 'Short Sword',
    weapon: { min: 1, max: 4 },
    art: SKELETON_ART,
  },
  wizard: {
    name: 'Wizard',
    health: 40,
    strength: 8,
    weaponName: 'Fire Blast',
    weapon: { min: 4, max: 10 },
    art: WIZARD_ART,
  },
};

export const PATH_IDS = ['forest', 'graveyard'] as const;
export type PathId = (typeof PATH_IDS)[number];

interface Path {
  readonly name: string;
  readonly foe: FoeId;
  readonly count: number;
  readonly art: Art;
}

export const PATHS: Record<PathId, Path> = {
  forest: { name: 'The Forest', foe: 'goblin', count: 3, art: FOREST_ART },
  graveyard: { name: 'The Graveyard', foe: 'skeleton', count: 5, art: GRAVEYARD_ART },
};

export const REWARD_IDS = ['potion', 'ring'] as const;
export type RewardId = (typeof REWARD_IDS)[number];

interface Reward {
  readonly name: string;
  readonly raises: 'health' | 'strength';
  readonly by: number;
  readonly art: Art;
}

export const REWARDS: Record<RewardId, Reward> = {
  potion: { name: 'Healing Potion', raises: 'health', by: 10, art: HEALING_POTION_ART },
  ring: { name: 'Ring of Strength', raises: 'strength', by: 5, art: RING_OF_STRENGTH_ART },
};

export const STAT_NAMES: Record<Reward['raises'], string> = { health: 'HP', strength: 'Strength' };

/** The range of the Wizard's secret number, which the player must guess to cast the spell. */
export const SPELL: Range = { min: 1, max: 5 };

export const GUESSES: readonly number[] = Array.from(
  { length: SPELL.max - SPELL.min + 1 },
  (_, index) => SPELL.min + index,
);
