import { at } from '../../../engine/lists.ts';
import { behind } from '../battle/queue.ts';
import { type RunRule, runRule } from './define.ts';
import { ARMOUR, MIGHT, REGROWTH, SHIELD, THORNS } from './statuses.ts';

/** The difficulty levels, from 0 upwards. A level has its own rule and the rules of all lower levels. */
export const DIFFICULTIES: readonly RunRule[] = [
  runRule('wanderer', () => ({ name: 'Wanderer', text: 'The usual rules.' })),
  runRule('sharp-steel', (percent = 40) => ({
    name: 'Sharp Steel',
    text: `Monsters deal ${percent}% more damage.`,
    terms(terms): void {
      terms.damage += percent;
    },
  })),
  runRule('thick-hides', (percent = 15) => ({
    name: 'Thick Hides',
    text: `Monsters have ${percent}% more health.`,
    terms(terms): void {
      terms.health += percent;
    },
  })),
  runRule('champions', (size = 4, less = 7, traits = [ARMOUR, THORNS, REGROWTH, MIGHT]) => ({
    name: 'Champions',
    text: `Wins heal ${less} less. Elites and bosses are tougher.`,
    terms(terms): void {
      terms.recovery = Math.max(0, terms.recovery - less);
    },
    on: {
      meet(fight, _self, foe): void {
        const { rank, riddle } = foe.monster;
        if (rank === 'elite' || (rank === 'boss' && !riddle))
          fight.give(foe, at(traits, foe.maxHealth % traits.length), size);
      },
    },
  })),
  runRule('ambush', () => ({
    name: 'Ambush',
    text: "A hidden monster joins every fight but a boss's.",
    terms(terms): void {
      terms.ambush = true;
    },
  })),
  runRule('vengeance', (might = 4) => ({
    name: 'Vengeance',
    text: `A dying monster gives the next one ${might} Might.`,
    on: {
      fell(fight, _self, { target }): void {
        const next = behind(fight, target);
        if (next) fight.give(next, MIGHT, might);
      },
    },
  })),
  runRule('short-fuses', () => ({
    name: 'Short Fuses',
    text: 'Countdowns of 3 or more start 1 turn shorter.',
    on: {
      meet(_fight, _self, foe): void {
        if (foe.timer >= 3) foe.timer--;
      },
    },
  })),
  runRule('cold-camps', () => ({
    name: 'Cold Camps',
    text: 'Resting at a camp heals half as much.',
    terms(terms): void {
      terms.rest /= 2;
    },
  })),
  runRule('rearguard', (shield = 7) => ({
    name: 'Rearguard',
    text: `Monsters with a countdown have ${shield} Shield.`,
    on: {
      meet(fight, _self, foe): void {
        if (foe.monster.countdown) fight.give(foe, SHIELD, shield);
      },
    },
  })),
  runRule('lean-times', (fewer = 1) => ({
    name: 'Lean Times',
    text: `Each reward has ${fewer} choice fewer.`,
    terms(terms): void {
      terms.offers -= fewer;
    },
  })),
  runRule('two-kings', () => ({
    name: 'Two Kings',
    text: 'The second act ends with two bosses.',
    terms(terms): void {
      terms.secondBoss = true;
    },
  })),
];
