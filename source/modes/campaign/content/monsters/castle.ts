import * as ART from '../../../../art/monsters/castle.ts';
import { shoot } from '../../battle/damage.ts';
import { turnDie } from '../../battle/dice.ts';
import { intentOf } from '../../battle/intents.ts';
import { isFoe, placeOf, relocate } from '../../battle/queue.ts';
import type { Monster } from '../../battle/records.ts';
import { calls, chants, grabs, hits, monster, punishes } from '../define.ts';
import { ARMOUR, MIGHT, SHIELD, WEAK } from '../statuses.ts';

/** The monsters of The Castle: drilled guards who protect each other. */
export const CASTLE_MONSTERS: readonly Monster[] = [
  monster('shield-guard', () => ({
    name: 'Shield Guard',
    art: ART.SHIELD_GUARD_ART,
    rank: 'fighter',
    health: 31,
    intents: [punishes(9, 13), hits(7, 12)],
    text: 'On a turn when the Shield Guard punishes, a move aimed behind it hits the Shield Guard instead.',
    brief: 'covers others',
    says: (): string => 'Shield Guard steps in the way',
    on: {
      aim(fight, { unit, rule }, aim): void {
        if (!isFoe(unit) || intentOf(unit).kind !== 'punish') return;
        if (placeOf(fight, aim.target) <= placeOf(fight, unit)) return;
        aim.target = unit;
        fight.say(rule);
      },
    },
  })),
  monster('gargoyle', (amount = 14) => ({
    name: 'Gargoyle',
    art: ART.GARGOYLE_ART,
    rank: 'fighter',
    health: 29,
    intents: [grabs(4, 7), hits(6, 10)],
    text: `From behind the front, the Gargoyle swoops to the front and gains ${amount} Shield.`,
    brief: 'jumps ahead',
    countdown: {
      verb: 'swoops',
      first: 2,
      rounds: 3,
      act(fight, self): void {
        relocate(fight, self, 0);
        fight.give(self, SHIELD, amount);
      },
    },
  })),
  monster('battle-mage', () => ({
    name: 'Battle Mage',
    art: ART.BATTLE_MAGE_ART,
    rank: 'supporter',
    health: 20,
    intents: [chants(10, 14, 12), hits(2, 5)],
    text: 'From behind the front, the Battle Mage makes you Weak for the next round.',
    brief: 'weakens you',
    // Two points of Weak last one round, because the end of this round takes one off.
    countdown: { verb: 'hexes', rounds: 3, act: (fight): void => fight.give(fight.hero, WEAK, 2) },
  })),
  monster('mimic', (might = 2, gold = 15) => ({
    name: 'Mimic',
    art: ART.MIMIC_ART,
    rank: 'fighter',
    health: 33,
    intents: [hits(4, 8), grabs(5, 8)],
    text: `While the Mimic is in front, each quick move or potion gives it ${might} Might. It drops ${gold} gold when it dies.`,
    brief: 'hates haste',
    on: {
      played(fight, self, move): void {
        if (move.quick && fight.front === self.unit) fight.give(self.unit, MIGHT, might);
      },
      slain: (fight): void => fight.gainGold(gold),
    },
  })),
  monster('cannon', () => ({
    name: 'Cannon',
    art: ART.CANNON_ART,
    rank: 'supporter',
    health: 27,
    intents: [hits(0, 2)],
    text: 'From behind the front, the Cannon shoots through any block. The shot misses if you Defend that turn.',
    brief: 'Defend to duck',
    says: (): string => 'you duck the shot',
    countdown: {
      verb: 'fires',
      rounds: 3,
      damage: 11,
      act(fight, self, damage): void {
        if (fight.move.kind === 'defend') fight.say(self.monster);
        else shoot(fight, self, damage, true);
      },
    },
  })),
  monster('tax-collector', (least = 4, pips = 2) => ({
    name: 'Tax Collector',
    art: ART.TAX_COLLECTOR_ART,
    rank: 'fighter',
    health: 28,
    intents: [hits(5, 9), punishes(8, 12)],
    text: `When you end a turn with a die of ${least} or more, the Tax Collector takes ${pips} pips off your next die.`,
    brief: 'taxes dice',
    on: {
      roundEnd(fight, self): void {
        if (fight.die >= least) turnDie(fight, self.rule, 0, (face) => face - pips);
      },
    },
  })),
  monster('jester', () => ({
    name: 'Jester',
    art: ART.JESTER_ART,
    rank: 'supporter',
    health: 21,
    intents: [hits(2, 4, 2), calls('grave-bat')],
    text: 'While the Jester is behind the front, you cannot use your skill if your die is odd.',
    brief: 'bars skills',
    on: {
      price(fight, self, price): void {
        if (price.move === fight.setting.slots[0] && fight.front !== self.unit && fight.die % 2 === 1)
          price.lockedBy = { kind: 'own-rule', text: 'needs an even die' };
      },
    },
  })),

  monster('iron-golem', (armour = 9, chip = 1) => ({
    name: 'Iron Golem',
    art: ART.IRON_GOLEM_ART,
    rank: 'elite',
    health: 58,
    intents: [hits(2, 6), hits(6, 10), chants(14, 18, 14)],
    text: `The Iron Golem starts with ${armour} Armour. Each hit on it removes ${chip} Armour.`,
    brief: 'armour chips',
    escort: 'battle-mage',
    on: {
      start: (fight, self): void => fight.give(self.unit, ARMOUR, armour),
      hit(fight, self, hit): void {
        if (hit.target === self.unit && !hit.piercing) fight.reduce(self.unit, ARMOUR, chip);
      },
    },
  })),
  monster('vampire', (health = 12) => ({
    name: 'Vampire',
    art: ART.VAMPIRE_ART,
    rank: 'elite',
    health: 52,
    intents: [grabs(5, 8), calls('grave-bat', 'grave-bat'), hits(9, 13)],
    text: `The Vampire calls bats. It heals ${health} when another monster dies, unless a mash made the kill.`,
    brief: 'eats deaths',
    escort: 'grave-bat',
    on: {
      fell(fight, { unit, rule }, hit): void {
        if (hit.kind !== 'mash') fight.heal(unit, health, rule);
      },
    },
  })),
];
