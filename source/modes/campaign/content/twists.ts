import { PIPS } from '../battle/dice.ts';
import { inView, lastPlace, relocate } from '../battle/queue.ts';
import { type RunRule, runRule } from './define.ts';
import { MIGHT, POISON, PRIMED, THORNS, VENOM } from './statuses.ts';

/**
 * The twists (special rules) of daily runs. Each has a benefit and a drawback. A day's seed picks from this
 * list by position, so any change to the list changes the twist of every day.
 */
export const DAILY_TWISTS: readonly RunRule[] = [
  runRule('powder-day', (blast = 5, percent = 20) => ({
    name: 'Powder Day',
    text: `Monsters have ${percent}% more health. A dying one deals ${blast} to those beside it.`,
    on: { meet: (fight, _self, foe): void => fight.give(foe, PRIMED, blast) },
    terms(terms): void {
      terms.health += percent;
    },
  })),
  runRule('blood-moon', (might = 2) => ({
    name: 'Blood Moon',
    text: `You start each fight with ${2 * might} Might, and every monster with ${might}.`,
    on: {
      start: (fight): void => fight.give(fight.hero, MIGHT, 2 * might),
      meet: (fight, _self, foe): void => fight.give(foe, MIGHT, might),
    },
  })),
  runRule('gold-rush', (times = 3, percent = 30) => ({
    name: 'Gold Rush',
    text: `A mash pays ${times} times the gold, and shops charge ${percent}% more.`,
    on: {
      mashing(_fight, _self, mash): void {
        mash.gold *= times;
      },
    },
    terms(terms): void {
      terms.prices += percent;
    },
  })),
  runRule('clear-skies', (percent = 10) => ({
    name: 'Clear Skies',
    text: `Hints show the exact size of each blow, but monsters deal ${percent}% more damage.`,
    on: {
      hinting(_fight, _self, sight): void {
        sight.exact = true;
      },
    },
    terms(terms): void {
      terms.damage += percent;
    },
  })),
  runRule('musical-chairs', () => ({
    name: 'Musical Chairs',
    text: 'After every second round, the front monster goes to the back.',
    on: {
      roundEnd(fight): void {
        const [front] = inView(fight);
        if (front && fight.round % 2 === 1) relocate(fight, front, lastPlace(fight));
      },
    },
  })),
  runRule('head-start', () => ({
    name: 'Head Start',
    text: 'You start each fight with full Focus, but Defend earns none.',
    on: {
      start: (fight, self): void => fight.gainFocus(fight.hero.maxFocus, self.rule),
      focusing(fight, _self, gain): void {
        if (gain.by === fight.setting.defend) gain.amount = 0;
      },
    },
  })),
  runRule('bad-air', (amount = 2) => ({
    name: 'Bad Air',
    text: `Every monster has ${amount} Poison, and you start each fight with ${amount} Venom.`,
    on: {
      start: (fight): void => fight.give(fight.hero, VENOM, amount),
      meet: (fight, _self, foe): void => fight.give(foe, POISON, amount),
    },
  })),
];

/**
 * Every twist that a custom run can combine. Add a new twist at the end, as `inTwistOrder` uses this order.
 */
export const TWISTS: readonly RunRule[] = [
  ...DAILY_TWISTS,
  runRule('gentle-road', (softer = 75, frailer = 40) => ({
    name: 'Gentle Road',
    text: `Monsters deal ${softer}% less damage and have ${frailer}% less health.`,
    terms(terms): void {
      terms.damage -= softer;
      terms.health -= frailer;
    },
  })),
  runRule('glass-cannons', (yours = 50, theirs = 40) => ({
    name: 'Glass Cannons',
    text: `Your moves deal ${yours}% more damage, and monsters deal ${theirs}% more.`,
    phase: 'multiply',
    on: {
      dealing(_fight, _self, hit): void {
        if (hit.kind === 'move') hit.amount += Math.floor((hit.amount * yours) / 100);
      },
    },
    terms(terms): void {
      terms.damage += theirs;
    },
  })),
  runRule('feast-or-famine', (low = 3) => ({
    name: 'Feast or Famine',
    text: `A die of ${low} or less hits and blocks as a ${PIPS.min}, and a higher die as a ${PIPS.max}.`,
    on: {
      sizing(_fight, _self, die): void {
        die.pips = die.pips <= low ? PIPS.min : PIPS.max;
      },
    },
  })),
  runRule('land-of-giants', (percent = 30, times = 3) => ({
    name: 'Land of Giants',
    text: `Monsters have ${percent}% more health. A round's first mash deals ${times}x damage.`,
    phase: 'multiply',
    on: {
      mashing(_fight, self, mash): void {
        if (mash.target && self.count++ === 0) mash.amount *= times;
      },
      roundEnd(_fight, self): void {
        self.count = 0;
      },
    },
    terms(terms): void {
      terms.health += percent;
    },
  })),
  runRule('forced-march', (more = 8) => ({
    name: 'Forced March',
    text: `You cannot rest at a camp, but each win heals you for ${more} more.`,
    terms(terms): void {
      terms.rest = 0;
      terms.recovery += more;
    },
  })),
  runRule('hair-trigger', (less = 1) => ({
    name: 'Hair Trigger',
    text: `Your cooldowns are ${less} shorter, but each monster's first countdown is 1.`,
    on: {
      price(_fight, _self, price): void {
        price.cooldown -= less;
      },
      meet(_fight, _self, foe): void {
        if (foe.monster.countdown) foe.timer = 1;
      },
    },
  })),
  runRule('masterwork', (fewer = 1) => ({
    name: 'Masterwork',
    text: `Every move on offer is upgraded, but each reward has ${fewer} choice fewer.`,
    terms(terms): void {
      terms.upgradedOffers = 100;
      terms.offers -= fewer;
    },
  })),
  runRule('briar-patch', (yours = 6, theirs = 1) => ({
    name: 'Briar Patch',
    text: `You start each fight with ${yours} Thorns, and every monster with ${theirs}.`,
    on: {
      start: (fight): void => fight.give(fight.hero, THORNS, yours),
      meet: (fight, _self, foe): void => fight.give(foe, THORNS, theirs),
    },
  })),
  runRule('short-tempers', (yours = 2, theirs = 1) => ({
    name: 'Short Tempers',
    text: `After each round you gain ${yours} Might, and the front monster gains ${theirs}.`,
    on: {
      roundEnd(fight): void {
        const [front] = inView(fight);
        fight.give(fight.hero, MIGHT, yours);
        if (front) fight.give(front, MIGHT, theirs);
      },
    },
  })),
];

export const TWIST_IDS: readonly string[] = TWISTS.map(({ id }) => id);

/** Sorts twist ids and removes duplicates, so that the same twists make the same run in any order. */
export function inTwistOrder(ids: readonly string[]): string[] {
  return TWIST_IDS.filter((id) => ids.includes(id));
}
