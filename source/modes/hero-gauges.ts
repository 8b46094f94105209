import type { Range } from '../engine/dice.ts';
import type { Gauge } from '../engine/facts/menu.ts';

export interface Stats {
  readonly health: number;
  readonly strength: number;
  readonly weapon: Range;
}

/** A hero's stats as bars, each measured against the best of `all`. */
export function heroGauges({ health, strength, weapon }: Stats, all: readonly Stats[]): Gauge[] {
  const best = (stat: (other: Stats) => number): number => Math.max(...all.map(stat));
  return [
    { label: 'HP', value: health, max: best((other) => other.health) },
    { label: 'Strength', value: strength, max: best((other) => other.strength) },
    { label: 'Weapon', value: weapon.max, max: best((other) => other.weapon.max), min: weapon.min },
  ];
}
