import * as ART from '../../../../art/relics/flurry.ts';
import { dealDamage } from '../../battle/damage.ts';
import { inView } from '../../battle/queue.ts';
import { type Relic, relic } from '../define.ts';
import { MIGHT } from '../statuses.ts';

export const FLURRY_RELICS: readonly Relic[] = [
  relic('metronome', (every = 4) => ({
    name: 'Metronome',
    art: ART.METRONOME_ART,
    rarity: 'common',
    build: 'flurry',
    text: `Every ${every}th hit of your moves earns a Focus.`,
    on: {
      hit(fight, self, { kind }): void {
        if (kind !== 'move' || ++self.count < every) return;
        self.count = 0;
        fight.gainFocus(1, self.rule);
      },
    },
  })),
  relic('silk-slippers', (block = 3) => ({
    name: 'Silk Slippers',
    art: ART.SILK_SLIPPERS_ART,
    rarity: 'common',
    build: 'flurry',
    text: `Each quick move or potion blocks ${block}.`,
    on: {
      played(fight, _self, move): void {
        if (move.quick) fight.block += block;
      },
    },
  })),
  relic('juggling-balls', (might = 1) => ({
    name: 'Juggling Balls',
    art: ART.JUGGLING_BALLS_ART,
    rarity: 'rare',
    build: 'flurry',
    text: `Each quick move or potion gives you ${might} Might.`,
    on: {
      played(fight, _self, move): void {
        if (move.quick) fight.give(fight.hero, MIGHT, might);
      },
    },
  })),
  relic('throwing-star', (damage = 5) => ({
    name: 'Throwing Star',
    art: ART.THROWING_STAR_ART,
    rarity: 'common',
    build: 'flurry',
    text: `Each quick move or potion also deals ${damage} to the last monster.`,
    on: {
      played(fight, self, move): void {
        const last = inView(fight).at(-1);
        if (move.quick && last) dealDamage(fight, last, damage, self.rule);
      },
    },
  })),
  relic('egg-timer', (less = 1) => ({
    name: 'Egg Timer',
    art: ART.EGG_TIMER_ART,
    rarity: 'rare',
    build: 'flurry',
    text: `The cooldowns of your quick moves are ${less} turn shorter.`,
    on: {
      price(_fight, _self, price): void {
        if (price.move.quick) price.cooldown -= less;
      },
    },
  })),
  relic('brass-knuckles', (damage = 4) => ({
    name: 'Brass Knuckles',
    art: ART.BRASS_KNUCKLES_ART,
    rarity: 'common',
    build: 'flurry',
    text: `Each hit of your moves deals ${damage} more damage, except the first hit of a round.`,
    on: {
      dealing(_fight, self, hit): void {
        if (hit.kind === 'move' && self.count > 0) hit.amount += damage;
      },
      hit(_fight, self, { kind }): void {
        if (kind === 'move') self.count = 1;
      },
      roundEnd(_fight, self): void {
        self.count = 0;
      },
    },
  })),
];
