import type { Scale } from '../battle/state.ts';
import { relics, runRules } from '../content/catalog.ts';
import { DIFFICULTIES } from '../content/difficulties.ts';
import { kitOf } from '../content/kits.ts';
import type { Terms } from '../content/run-hooks.ts';
import type { CampaignKnown, Settings } from './state.ts';

/**
 * How monsters' health and damage grow, in percent of their records' numbers. `first` is the first floor's
 * value. `early` is added for each of the next `earlyFloors` floors, and `late` for each floor after those.
 */
const GROWTH = {
  earlyFloors: 6,
  health: { first: 95, early: 9, late: 10 },
  damage: { first: 70, early: 5.5, late: 5.4 },
} as const;

/** Extra scaling, in percent, for fights with no boss. They are short, and would be harmless without it. */
const SHORT_FIGHT = { health: 121, damage: 159 } as const;

/** The ids of all a run's twists: the daily twist, and those chosen for a custom run. */
export function twistsOf({ twist, twists = [] }: Pick<Settings, 'twist' | 'twists'>): readonly string[] {
  return twist ? [twist, ...twists.filter((id) => id !== twist)] : twists;
}

/** The ids of the rules that hold for the whole run. */
export function rulesOf(run: Pick<Settings, 'difficulty' | 'twist' | 'twists'>): string[] {
  return [...DIFFICULTIES.slice(1, run.difficulty + 1).map(({ id }) => id), ...twistsOf(run)];
}

export function termsOf({ run, hero }: Pick<CampaignKnown, 'run' | 'hero'>): Terms {
  const terms: Terms = {
    rest: 40,
    recovery: 17,
    prices: 100,
    health: 100,
    damage: 100,
    offers: 3,
    upgradedOffers: 0,
    ambush: false,
    secondBoss: false,
  };
  // The kit is applied first, because it sets the hero's base values, which twists and relics then adjust.
  if (hero) kitOf(hero).rule.terms?.(terms);
  for (const rule of [...rulesOf(run).map(runRules.get), ...(hero?.relics ?? []).map(relics.get)]) {
    rule.terms?.(terms);
  }
  return terms;
}

/** How strong the monsters are on a floor, counted from 0. */
export function scaleAt(floor: number, terms: Terms, boss = false): Scale {
  const early = Math.min(floor, GROWTH.earlyFloors);
  const grown = (stat: 'health' | 'damage', percent: number): number => {
    const growth = GROWTH[stat];
    return Math.round(
      ((growth.first + growth.early * early + growth.late * (floor - early)) * terms[stat] * percent) /
        100 ** 2,
    );
  };
  const { health, damage } = boss ? { health: 100, damage: 100 } : SHORT_FIGHT;
  return { health: grown('health', health), damage: grown('damage', damage), chants: grown('damage', 100) };
}
