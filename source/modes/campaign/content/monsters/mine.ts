import * as ART from '../../../../art/monsters/mine.ts';
import { dealDamage, shoot } from '../../battle/damage.ts';
import { PIPS, turnDie } from '../../battle/dice.ts';
import { ahead, behind, isFoe, lastPlace, neighbours, placeOf, relocate } from '../../battle/queue.ts';
import type { Monster } from '../../battle/records.ts';
import { calls, chants, grabs, hits, monster, punishes } from '../define.ts';
import { FURNACE_AIR, LOOSE_GROUND } from '../laws.ts';
import { ARMOUR, BURN, MIGHT, SHIELD, THORNS } from '../statuses.ts';
import { SOARING_DRAGON, THRASHING_WORM } from './second-phases.ts';

/** The Tunnel Worm is exported because it can be the boss of either region of the second act. */
export const TUNNEL_WORM = monster('tunnel-worm', () => ({
  name: 'Tunnel Worm',
  art: ART.TUNNEL_WORM_ART,
  rank: 'boss',
  court: ['rock-crab', 'cave-mole', 'tunnel-worm'],
  health: 112,
  intents: [calls('rock-crab'), hits(6, 10), chants(13, 17, 20)],
  text: 'After its blow, the Worm dives to the back. Later it hits both you and the front monster, and comes up in front.',
  brief: 'dives, erupts',
  law: LOOSE_GROUND,
  secondPhase: THRASHING_WORM.id,
  heirs: ['cave-mole'],
  countdown: {
    verb: 'erupts',
    first: 1,
    rounds: 2,
    damage: 7,
    act(fight, self, damage): void {
      if (fight.front !== self) dealDamage(fight, fight.front, damage, self.monster, self);
      dealDamage(fight, fight.hero, damage, self.monster, self);
      relocate(fight, self, 0);
    },
  },
  on: {
    hit(fight, { unit }, hit): void {
      if (hit.source === unit && hit.kind === 'blow' && isFoe(unit)) relocate(fight, unit, lastPlace(fight));
    },
  },
}));

/** The mine's monsters are careless, and the player can make them hurt each other. */
export const MINE_MONSTERS: readonly Monster[] = [
  monster('powder-imp', () => ({
    name: 'Powder Imp',
    art: ART.POWDER_IMP_ART,
    rank: 'supporter',
    health: 17,
    intents: [hits(1, 4)],
    text: 'When its countdown ends, the Imp explodes and hits the monsters beside it. If it is first or second in the queue, it hits you too.',
    brief: 'safe from 3rd',
    says: (): string => 'Powder Imp explodes',
    countdown: {
      verb: 'bursts',
      rounds: 3,
      damage: 14,
      anywhere: true,
      act(fight, self, damage): void {
        const near = placeOf(fight, self) <= 1;
        const beside = neighbours(fight, self);
        fight.say(self.monster);
        fight.foes = fight.foes.filter((foe) => foe !== self);
        for (const foe of beside) dealDamage(fight, foe, damage, self.monster, self);
        if (near) dealDamage(fight, fight.hero, damage, self.monster, self);
      },
    },
  })),
  monster('kobold-miner', () => ({
    name: 'Kobold Miner',
    art: ART.KOBOLD_MINER_ART,
    rank: 'fighter',
    health: 27,
    intents: [hits(6, 10), hits(8, 12)],
    text: 'Each blow of the Miner also hits the monster behind it, just as hard. Your Shield softens both hits.',
    brief: 'wild backswing',
    on: {
      hit(fight, { unit, rule }, hit): void {
        const next = hit.source === unit && hit.kind === 'blow' ? behind(fight, unit) : undefined;
        if (next) dealDamage(fight, next, hit.amount + hit.blocked, rule, unit);
      },
    },
  })),
  monster('kobold-gunner', (stray = 4) => ({
    name: 'Kobold Gunner',
    art: ART.KOBOLD_GUNNER_ART,
    rank: 'supporter',
    health: 17,
    intents: [hits(2, 5)],
    text: `From behind the front, the Gunner fires a heavy shot. Each monster ahead of it takes ${stray} damage too.`,
    brief: 'scatters shot',
    countdown: {
      verb: 'fires',
      rounds: 3,
      damage: 11,
      act(fight, self, damage): void {
        shoot(fight, self, damage);
        for (const foe of ahead(fight, self).reverse()) dealDamage(fight, foe, stray, self.monster, self);
      },
    },
  })),
  monster('rock-crab', (armour = 5) => ({
    name: 'Rock Crab',
    art: ART.ROCK_CRAB_ART,
    rank: 'fighter',
    health: 20,
    intents: [punishes(8, 11), grabs(4, 7)],
    text: `The Rock Crab has ${armour} Armour until you pull or shove it.`,
    brief: 'move to flip',
    says: (): string => 'Rock Crab loses its Armour',
    on: {
      start: (fight, self): void => fight.give(self.unit, ARMOUR, armour),
      moved(fight, self, foe): void {
        if (foe !== self.unit || foe.count(ARMOUR) === 0) return;
        fight.reduce(foe, ARMOUR);
        fight.say(self.rule);
      },
    },
  })),
  monster('cart-rider', (might = 3) => ({
    name: 'Cart Rider',
    art: ART.CART_RIDER_ART,
    rank: 'supporter',
    health: 21,
    intents: [hits(4, 7)],
    text: `Each round that it is behind the front, the Rider moves up one place and gains ${might} Might.`,
    brief: 'gathers speed',
    countdown: {
      verb: 'rolls',
      rounds: 1,
      act(fight, self): void {
        relocate(fight, self, Math.max(0, placeOf(fight, self) - 1));
        fight.give(self, MIGHT, might);
      },
    },
  })),
  monster('crystal-sprite', (amount = 12) => ({
    name: 'Crystal Sprite',
    art: ART.CRYSTAL_SPRITE_ART,
    rank: 'supporter',
    health: 13,
    intents: [hits(2, 5)],
    text: `From behind the front, the Sprite gives ${amount} Shield to the monster just ahead of it.`,
    brief: 'shields ahead',
    countdown: {
      verb: 'shields',
      rounds: 2,
      amount,
      act(fight, self): void {
        const next = ahead(fight, self).at(-1);
        if (next) fight.give(next, SHIELD, amount);
      },
    },
  })),
  monster('hammer-gnome', () => ({
    name: 'Hammer Gnome',
    art: ART.HAMMER_GNOME_ART,
    rank: 'supporter',
    health: 16,
    intents: [hits(4, 8)],
    text: `From behind the front, the Gnome turns your next die to a ${PIPS.min}.`,
    brief: 'cracks a die',
    countdown: {
      verb: 'cracks',
      rounds: 2,
      act: (fight, self): void => turnDie(fight, self.monster, 0, () => PIPS.min),
    },
  })),
  monster('cave-mole', () => ({
    name: 'Cave Mole',
    art: ART.CAVE_MOLE_ART,
    rank: 'fighter',
    health: 23,
    intents: [hits(6, 11)],
    text: 'After each blow, the Mole burrows to the back of the queue.',
    brief: 'hits and hides',
    on: {
      hit(fight, { unit }, hit): void {
        if (hit.source === unit && hit.kind === 'blow' && isFoe(unit))
          relocate(fight, unit, lastPlace(fight));
      },
    },
  })),
  monster('salamander', (thorns = 3, burn = 4) => ({
    name: 'Salamander',
    art: ART.SALAMANDER_ART,
    rank: 'fighter',
    health: 24,
    intents: [hits(4, 8), chants(12, 15, 14)],
    text: `The Salamander has ${thorns} Thorns. Each round, it gives ${burn} Burn to the monsters beside it.`,
    brief: 'scorches all',
    on: {
      start: (fight, self): void => fight.give(self.unit, THORNS, thorns),
      turnEnd(fight, self): void {
        for (const foe of neighbours(fight, self.unit)) fight.give(foe, BURN, burn);
      },
    },
  })),

  monster('ogre-foreman', (might = 2) => ({
    name: 'Ogre Foreman',
    art: ART.OGRE_FOREMAN_ART,
    rank: 'elite',
    health: 62,
    intents: [hits(7, 11), calls('powder-imp'), chants(14, 18, 18)],
    text: `The Foreman calls Powder Imps. He gains ${might} Might whenever another monster dies.`,
    brief: 'hates losses',
    escort: 'kobold-gunner',
    on: { fell: (fight, self): void => fight.give(self.unit, MIGHT, might) },
  })),
  monster('magma-golem', (might = 1) => ({
    name: 'Magma Golem',
    art: ART.MAGMA_GOLEM_ART,
    rank: 'elite',
    health: 60,
    intents: [hits(4, 8), hits(7, 11), grabs(3, 6)],
    text: `The Golem gains ${might} Might each time that one of your moves hits it.`,
    brief: 'heats when hit',
    escort: 'crystal-sprite',
    on: {
      hit(fight, self, hit): void {
        if (hit.target === self.unit && hit.kind === 'move') fight.give(self.unit, MIGHT, might);
      },
    },
  })),

  monster('cinder-dragon', () => ({
    name: 'Cinder Dragon',
    art: ART.CINDER_DRAGON_ART,
    rank: 'boss',
    court: ['kobold-miner', 'cinder-dragon', 'crystal-sprite'],
    health: 112,
    intents: [hits(3, 6, 2), punishes(9, 12), calls('kobold-miner'), grabs(5, 8)],
    text: 'From anywhere in the queue, the Dragon breathes fire on you and on every monster ahead of it. You take half if a monster is in the way.',
    brief: 'hide from it',
    law: FURNACE_AIR,
    secondPhase: SOARING_DRAGON.id,
    heirs: ['kobold-miner'],
    countdown: {
      verb: 'burns',
      first: 1,
      rounds: 4,
      damage: 10,
      anywhere: true,
      act(fight, self, damage): void {
        const cover = ahead(fight, self).reverse();
        for (const foe of cover) dealDamage(fight, foe, damage, self.monster, self);
        dealDamage(fight, fight.hero, cover.length > 0 ? Math.floor(damage / 2) : damage, self.monster, self);
      },
    },
  })),
  SOARING_DRAGON,
  TUNNEL_WORM,
  THRASHING_WORM,
];
