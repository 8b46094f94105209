import * as ART from '../../../../art/relics/dice.ts';
import { dealDamage, dealPiercing } from '../../battle/damage.ts';
import { areRising, hasPair, PIPS, turnDie } from '../../battle/dice.ts';
import { inView } from '../../battle/queue.ts';
import { type Relic, relic } from '../define.ts';
import { MIGHT } from '../statuses.ts';

const FOR_ALL = { build: 'dice', shared: true } as const;

/** Relics that reward a certain roll, a pair or three rising dice, and relics that change or keep a die. */
export const DICE_RELICS: readonly Relic[] = [
  relic('iron-bracers', (most = 2, block = 6) => ({
    name: 'Iron Bracers',
    art: ART.IRON_BRACERS_ART,
    ...FOR_ALL,
    rarity: 'common',
    text: `When you end a turn with a die of ${most} or less, block ${block}.`,
    on: {
      turnEnd(fight): void {
        if (fight.die <= most) fight.block += block;
      },
    },
  })),
  relic('lucky-penny', (focus = 2) => ({
    name: 'Lucky Penny',
    art: ART.LUCKY_PENNY_ART,
    ...FOR_ALL,
    rarity: 'common',
    text: `When you end a turn with a die of ${PIPS.min}, gain ${focus} Focus.`,
    on: {
      turnEnd(fight, self): void {
        if (fight.die === PIPS.min) fight.gainFocus(focus, self.rule);
      },
    },
  })),
  relic('ring-of-strength', (least = 5, might = 3) => ({
    name: 'Ring of Strength',
    art: ART.RING_OF_STRENGTH_ART,
    ...FOR_ALL,
    rarity: 'rare',
    text: `When you end a turn with a die of ${least} or more, gain ${might} Might.`,
    on: {
      turnEnd(fight): void {
        if (fight.die >= least) fight.give(fight.hero, MIGHT, might);
      },
    },
  })),
  relic('glass-dagger', (least = 5, more = 40, health = 2) => ({
    name: 'Glass Dagger',
    art: ART.GLASS_DAGGER_ART,
    ...FOR_ALL,
    rarity: 'common',
    text: `With a die of ${least} or more, your hits deal ${more}% more. Ending a turn with a ${PIPS.min} costs you ${health} health.`,
    phase: 'multiply',
    on: {
      dealing(fight, _self, hit): void {
        if (hit.kind === 'move' && fight.die >= least) hit.amount += Math.floor((hit.amount * more) / 100);
      },
      turnEnd(fight, self): void {
        if (fight.die === PIPS.min) dealPiercing(fight, fight.hero, health, self.rule);
      },
    },
  })),
  relic('duelists-glove', (least = 4) => ({
    name: "Duelist's Glove",
    art: ART.DUELISTS_GLOVE_ART,
    ...FOR_ALL,
    rarity: 'common',
    text: `When you Defend with a die of ${least} or more, you keep the die and it becomes a ${PIPS.max}.`,
    on: {
      played(fight, self, move): void {
        if (move.kind !== 'defend' || fight.die < least) return;
        fight.spending = 0;
        turnDie(fight, self.rule, 0, () => PIPS.max);
      },
    },
  })),
  relic('twin-coins', (block = 7) => ({
    name: 'Twin Coins',
    art: ART.TWIN_COINS_ART,
    ...FOR_ALL,
    rarity: 'common',
    text: `When you end a turn while your dice show a pair, block ${block}.`,
    on: {
      turnEnd(fight): void {
        if (hasPair(fight.shown)) fight.block += block;
      },
    },
  })),
  relic('spiral-stair', (damage = 22) => ({
    name: 'Spiral Stair',
    art: ART.SPIRAL_STAIR_ART,
    ...FOR_ALL,
    rarity: 'rare',
    text: `When you end a turn while each of your three dice is higher than the one before, every monster in view takes ${damage}.`,
    on: {
      turnEnd(fight, self): void {
        if (areRising(fight.shown))
          for (const foe of inView(fight).reverse()) dealDamage(fight, foe, damage, self.rule);
      },
    },
  })),
  relic('loaded-die', () => ({
    name: 'Loaded Die',
    art: ART.LOADED_DIE_ART,
    ...FOR_ALL,
    rarity: 'common',
    text: `The first and the third die of every fight are each a ${PIPS.max}.`,
    on: {
      start(fight, self): void {
        for (const place of [0, 2]) turnDie(fight, self.rule, place, () => PIPS.max);
      },
    },
  })),
  relic('bone-dice', (pips = 3) => ({
    name: 'Bone Dice',
    art: ART.BONE_DICE_ART,
    ...FOR_ALL,
    rarity: 'rare',
    text: `When a monster dies, your next die gains ${pips} pips.`,
    on: { fell: (fight, self): void => turnDie(fight, self.rule, 0, (face) => face + pips) },
  })),
  relic('odd-sock', (damage = 7) => ({
    name: 'Odd Sock',
    art: ART.ODD_SOCK_ART,
    ...FOR_ALL,
    rarity: 'common',
    text: `When you end a turn with an odd die, the last monster takes ${damage} damage.`,
    on: {
      turnEnd(fight, self): void {
        const last = inView(fight).at(-1);
        if (last && fight.die % 2 === 1) dealDamage(fight, last, damage, self.rule);
      },
    },
  })),
];
