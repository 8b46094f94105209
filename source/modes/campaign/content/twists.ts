import { inView, lastPlace, relocate } from '../battle/queue.ts';
import { type RunRule, runRule } from './define.ts';
import { MIGHT, POISON, PRIMED, VENOM } from './statuses.ts';

/** A daily run has one of these, by its seed. Each gives with one hand and takes with the other. */
export const TWISTS: readonly RunRule[] = [
  runRule('powder-day', (blast = 5, percent = 20) => ({
    name: 'Powder Day',
    text: `Monsters have ${percent}% more health, and burst for ${blast} on their neighbours.`,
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
    text: `Hints give the exact blow, and monsters deal ${percent}% more.`,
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
        if (gain.by === fight.setting.catalog.defend) gain.amount = 0;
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
