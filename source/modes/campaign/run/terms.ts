import type { Scale } from '../battle/state.ts';
import { relics, runRules } from '../content/catalog.ts';
import { DIFFICULTIES } from '../content/difficulties.ts';
import { kitOf } from '../content/kits.ts';
import type { Terms } from '../content/run-hooks.ts';
import type { CampaignKnown, Settings } from './state.ts';

/**
 * Monsters' health and damage, in percent: on the first floor, and how much more on each floor after
 * it. They grow fastest at first, as a hero does while the slots fill.
 */
const GROWTH = {
  earlyFloors: 6,
  health: { first: 95, early: 9, late: 10 },
  damage: { first: 72, early: 6, late: 5.5 },
} as const;

/** In percent. A boss's fight is long, and any other would have nothing at stake without these. */
const SHORT_FIGHT = { health: 112, damage: 154 } as const;

/** The ids of the day's twist, and of a custom run's. */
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
  // The kit comes first, since it sets what is usual for the hero, and a twist's "more" adds to that.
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
