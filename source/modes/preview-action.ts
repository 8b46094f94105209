import type { Dice, Range } from '../engine/dice.ts';
import type { Fighter } from '../engine/facts/fighter.ts';
import type { Menu, Option } from '../engine/facts/menu.ts';
import type { Certainty, Preview } from '../engine/facts/preview.ts';
import { eachOutcome } from '../engine/outcomes.ts';

export interface Exchange {
  readonly deal: number;
  readonly take: number;
  readonly kills: boolean;
  readonly fatal: boolean;
}

export function spanOf(values: readonly number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}

/** How certain something is, given whether it happens in each of the possible `cases`. */
export function howSure(cases: readonly boolean[]): Certainty {
  if (!cases.includes(true)) return 'no';
  return cases.includes(false) ? 'maybe' : 'sure';
}

/** Sums up every way that an action could go. */
export function previewOf(exchanges: readonly Exchange[]): Preview {
  return {
    deal: spanOf(exchanges.map(({ deal }) => deal)),
    take: spanOf(exchanges.map(({ take }) => take)),
    kills: howSure(exchanges.map(({ kills }) => kills)),
    fatal: howSure(exchanges.map(({ fatal }) => fatal)),
  };
}

/** Previews an action by playing it through the real rules on every possible roll. */
export function previewAction(play: (dice: Dice) => Exchange): Preview {
  const exchanges: Exchange[] = [];
  eachOutcome(play, (exchange) => exchanges.push(exchange));
  return previewOf(exchanges);
}

/**
 * Adds each option's impacts and outcomes to a menu, for a fight in which only the hero and the front foe
 * trade blows.
 */
export function asDuel(menu: Menu, hero: Fighter, foe: Fighter): Menu {
  const options = menu.options.map((option): Option => {
    const { preview, submenu } = option;
    const impacts = preview && [
      { key: hero.key, loss: preview.take, falls: preview.fatal },
      { key: foe.key, loss: preview.deal, falls: preview.kills },
    ];
    return {
      ...option,
      impacts,
      outcomes: [{ kind: 'duel', sure: true, who: foe.name }],
      submenu: submenu && asDuel(submenu, hero, foe),
    };
  });
  return { ...menu, options };
}
