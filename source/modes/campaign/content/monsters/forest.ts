import { GOBLIN_ART } from '../../../../art/foes.ts';
import * as ART from '../../../../art/monsters/forest.ts';
import { dealDamage, shoot } from '../../battle/damage.ts';
import { changeDice, diceSpent } from '../../battle/dice.ts';
import {
  ahead,
  flee,
  inView,
  isFoe,
  lastPlace,
  neighbours,
  placeOf,
  relocate,
  summon,
} from '../../battle/queue.ts';
import type { Monster } from '../../battle/records.ts';
import { calls, chants, grabs, hits, monster, punishes } from '../define.ts';
import { CLOSED_RANKS, TREMBLING_WEB } from '../laws.ts';
import { MIGHT, VENOM } from '../statuses.ts';
import { hatch, RAGING_KING, STARVED_MOTHER } from './second-phases.ts';

/** The Brood Mother is exported because she can be the boss of either region of the first act. */
export const BROOD_MOTHER = monster('brood-mother', (might = 1) => ({
  name: 'Brood Mother',
  art: ART.BROOD_MOTHER_ART,
  rank: 'boss',
  court: ['spiderling', 'brood-mother', 'spiderling'],
  health: 112,
  intents: [hits(6, 11), grabs(5, 8), chants(14, 18, 20)],
  text: `From anywhere, the Mother hatches two Spiderlings. She gains ${might} Might when another monster dies, unless a mash killed it.`,
  brief: 'avenges brood',
  law: TREMBLING_WEB,
  secondPhase: STARVED_MOTHER.id,
  heirs: ['spiderling', 'spiderling'],
  countdown: { verb: 'hatches', first: 1, rounds: 4, amount: 2, anywhere: true, act: hatch },
  on: {
    fell(fight, self, hit): void {
      if (hit.kind !== 'mash') fight.give(self.unit, MIGHT, might);
    },
  },
}));

/** The forest's monsters: heavy hitters, with helpers behind them who make their blows heavier. */
export const FOREST_MONSTERS: readonly Monster[] = [
  monster('goblin', (might = 4) => ({
    name: 'Goblin',
    art: GOBLIN_ART,
    rank: 'fighter',
    health: 26,
    intents: [hits(3, 9), hits(6, 11)],
    text: `The first time that the Goblin ends a round at half health or less, it gains ${might} Might.`,
    brief: 'rages if hurt',
    spent: 'has raged',
    on: {
      roundEnd(fight, self): void {
        if (self.count > 0 || self.unit.health * 2 > self.unit.maxHealth) return;
        self.count = 1;
        fight.give(self.unit, MIGHT, might);
      },
    },
  })),
  monster('goblin-brute', () => ({
    name: 'Goblin Brute',
    art: ART.GOBLIN_BRUTE_ART,
    rank: 'fighter',
    health: 38,
    intents: [hits(0, 2), chants(14, 17, 17)],
    text: 'The Brute winds up for one round, and then chants a heavy blow. Enough damage in that turn breaks the chant.',
    brief: 'winds up',
  })),
  monster('goblin-shaman', (amount = 10) => ({
    name: 'Goblin Shaman',
    art: ART.GOBLIN_SHAMAN_ART,
    rank: 'supporter',
    health: 17,
    intents: [hits(1, 5)],
    text: `From behind the front, the Shaman heals the front monster by ${amount}.`,
    brief: 'heals front',
    countdown: {
      verb: 'heals',
      rounds: 2,
      amount,
      act(fight, self): void {
        if (fight.front.health > 0) fight.heal(fight.front, amount, self.monster);
      },
    },
  })),
  monster('goblin-drummer', (amount = 2) => ({
    name: 'Goblin Drummer',
    art: ART.GOBLIN_DRUMMER_ART,
    rank: 'supporter',
    health: 18,
    intents: [hits(2, 6)],
    text: `From behind the front, the Drummer gives ${amount} Might to every monster ahead of it.`,
    brief: 'adds Might',
    countdown: {
      verb: 'drums',
      rounds: 2,
      amount,
      act(fight, self): void {
        for (const foe of ahead(fight, self)) fight.give(foe, MIGHT, amount);
      },
    },
  })),
  monster('goblin-thief', () => ({
    name: 'Goblin Thief',
    art: ART.GOBLIN_THIEF_ART,
    rank: 'fighter',
    health: 24,
    intents: [hits(4, 9)],
    text: 'If the Thief hurts you, it steals a potion and runs to the back. Kill it before it flees to get the potion back.',
    brief: 'steals potions',
    says: (): string => 'Goblin Thief steals a potion',
    countdown: {
      verb: 'flees',
      rounds: 3,
      when: (_fight, self): boolean => self.loot !== null,
      act: flee,
    },
    on: {
      hit(fight, { unit, rule }, hit): void {
        const { hero } = fight;
        // The potion to steal is picked by id, so the order in which the hero found them does not matter.
        const loot = hero.potions.toSorted().at(-1);
        if (
          !isFoe(unit) ||
          hit.source !== unit ||
          hit.target !== hero ||
          hit.amount === 0 ||
          !loot ||
          unit.loot
        )
          return;
        unit.loot = loot;
        hero.potions = hero.potions.toSpliced(hero.potions.indexOf(loot), 1);
        fight.say(rule);
        relocate(fight, unit, lastPlace(fight));
      },
      slain({ hero }, { unit }): void {
        if (isFoe(unit) && unit.loot) hero.potions = [...hero.potions, unit.loot];
      },
    },
  })),
  monster('wolf', () => ({
    name: 'Wolf',
    art: ART.WOLF_ART,
    rank: 'fighter',
    health: 24,
    intents: [hits(2, 5, 2), hits(4, 7, 2)],
    text: 'The Wolf bites twice, so its Might and Fury count twice.',
    brief: 'bites twice',
  })),
  monster('spider', (venom = 2) => ({
    name: 'Spider',
    art: ART.SPIDER_ART,
    rank: 'fighter',
    health: 22,
    intents: [hits(4, 9), grabs(2, 4)],
    text: `When the Spider's bite hurts you, you get ${venom} Venom.`,
    brief: 'venomous',
    on: {
      hit(fight, self, { source, target, amount }): void {
        if (source === self.unit && target === fight.hero && amount > 0) fight.give(target, VENOM, venom);
      },
    },
  })),
  monster('boar', () => ({
    name: 'Wild Boar',
    art: ART.BOAR_ART,
    rank: 'supporter',
    health: 26,
    intents: [hits(3, 7)],
    text: 'From behind the front, the Boar charges to the front. The charge hits you and every monster in its way.',
    brief: 'tramples all',
    countdown: {
      verb: 'rams',
      rounds: 3,
      damage: 9,
      act(fight, self, damage): void {
        for (const foe of ahead(fight, self).reverse()) dealDamage(fight, foe, damage, self.monster, self);
        dealDamage(fight, fight.hero, damage, self.monster, self);
        relocate(fight, self, 0);
      },
    },
  })),
  monster('puffball', (blast = 8, spores = 5) => ({
    name: 'Puffball',
    art: ART.PUFFBALL_ART,
    rank: 'fighter',
    health: 16,
    intents: [hits(3, 7)],
    text: `When the Puffball dies, it deals ${blast} to the monsters beside it. If it was in front, it also deals ${spores} to you.`,
    brief: 'death burst',
    on: {
      slain(fight, { unit, rule }): void {
        for (const foe of neighbours(fight, unit)) dealDamage(fight, foe, blast, rule);
        if (placeOf(fight, unit) === 0) dealDamage(fight, fight.hero, spores, rule);
      },
    },
  })),
  monster('hornet', () => ({
    name: 'Hornet',
    art: ART.HORNET_ART,
    rank: 'supporter',
    health: 11,
    intents: [grabs(2, 4)],
    text: 'From behind the front, the Hornet stings you through any block.',
    brief: 'ignores block',
    countdown: {
      verb: 'stings',
      rounds: 2,
      damage: 4,
      act: (fight, self, damage): void => void shoot(fight, self, damage, true),
    },
  })),
  monster('magpie', () => ({
    name: 'Magpie',
    art: ART.MAGPIE_ART,
    rank: 'supporter',
    health: 17,
    intents: [hits(2, 4, 2)],
    text: 'From behind the front, the Magpie steals your highest unspent die.',
    brief: 'steals a die',
    countdown: {
      verb: 'steals',
      rounds: 2,
      act(fight, self): void {
        // The Magpie picks among the dice that were on show, so that a preview can say what is left.
        const unspent = fight.shown.length - diceSpent(fight);
        if (unspent <= 0) return;
        changeDice(fight, self.monster, (dice) =>
          dice.toSpliced(dice.indexOf(Math.max(...dice.slice(0, unspent))), 1),
        );
      },
    },
  })),
  monster('spiderling', () => ({
    name: 'Spiderling',
    art: ART.SPIDERLING_ART,
    rank: 'minion',
    health: 7,
    intents: [hits(1, 3)],
    text: 'From behind the front, the Spiderling spits at you. It has so little health that a mash can run right through it.',
    brief: 'spits',
    countdown: {
      verb: 'spits',
      rounds: 2,
      damage: 3,
      act: shoot,
    },
  })),

  monster('troll', (health = 7) => ({
    name: 'Troll',
    art: ART.TROLL_ART,
    rank: 'elite',
    health: 62,
    intents: [hits(4, 9), hits(11, 15), grabs(4, 7)],
    text: `While the Troll is in front, it heals ${health} whenever you Defend.`,
    brief: 'fed by Defend',
    escort: 'hornet',
    on: {
      played(fight, { unit, rule }, move): void {
        if (move.kind === 'defend' && fight.front === unit) fight.heal(unit, health, rule);
      },
    },
  })),
  monster('pack-leader', (bonus = 2) => ({
    name: 'Pack Leader',
    art: ART.PACK_LEADER_ART,
    rank: 'elite',
    health: 56,
    intents: [hits(3, 7), calls('wolf'), hits(6, 10)],
    text: `The Leader calls wolves. Its blows deal ${bonus} more for each other monster in view.`,
    brief: 'pack-strong',
    escort: 'hornet',
    on: {
      dealing(fight, _self, hit): void {
        if (hit.kind === 'blow') hit.amount += bonus * Math.max(0, inView(fight).length - 1);
      },
    },
  })),

  monster('goblin-king', () => ({
    name: 'Goblin King',
    art: ART.GOBLIN_KING_ART,
    rank: 'boss',
    court: ['goblin', 'goblin-drummer', 'goblin-king'],
    health: 78,
    intents: [punishes(9, 13), hits(7, 12), chants(15, 19, 20)],
    text: 'Unless he is in front, the King calls a Goblin to stand just ahead of him. When he dies, the other monsters flee.',
    brief: 'sends goblins',
    law: CLOSED_RANKS,
    secondPhase: RAGING_KING.id,
    heirs: ['goblin'],
    countdown: {
      verb: 'calls',
      first: 1,
      rounds: 3,
      act: (fight, self): void => summon(fight, 'goblin', placeOf(fight, self)),
    },
  })),
  RAGING_KING,
  BROOD_MOTHER,
  STARVED_MOTHER,
];
