import type { CampaignKnown, Hero } from '../../modes/campaign/state.ts';

/** The planner's rules of thumb, in points of health. */
export const VALUES = {
  death: 60,
  potion: 9,
  /** Using up a relic, such as the Phoenix Feather. */
  relic: 18,
  maxHealth: 0.3,
  /** Each rune that the clues have yet to rule out. */
  suspect: 1.6,
  event: 5,
  /** What a reward or a night's training saves on each floor still to come. */
  relicPerFloor: 1,
  rareRelicPerFloor: 1.6,
  trainingPerFloor: 0.6,
  /** A distant fight will cost less than it would today, because the hero grows on the way. */
  tollKeptPerFloor: 0.88,
} as const;

/** What it costs to be this close to death: little above 25 health, and steeply more below. */
export function peril(health: number): number {
  return health > 0 ? 30 * Math.exp(-health / 8) : 30 - health;
}

/** What the hero carries that sparring does not measure. */
export function keepsakes(hero: Hero, suspects: CampaignKnown['suspects']): number {
  const doubts = suspects.reduce((sum, runes) => sum + runes.length - 1, 0);
  return VALUES.potion * hero.potions.length + VALUES.maxHealth * hero.maxHealth - VALUES.suspect * doubts;
}

/** The mean of `measure` over dreams 0 to `count` - 1. */
export function averaged(count: number, measure: (dream: number) => number): number {
  let total = 0;
  for (let dream = 0; dream < count; dream++) total += measure(dream);
  return total / count;
}
