import * as ART from '../../../../art/relics/fire.ts';
import { dealDamage } from '../../battle/damage.ts';
import { inView, neighbours } from '../../battle/queue.ts';
import { madeBy, type Relic, relic } from '../define.ts';
import { BURN } from '../statuses.ts';

export const FIRE_RELICS: readonly Relic[] = [
  relic('tinderbox', (burn = 4) => ({
    name: 'Tinderbox',
    art: ART.TINDERBOX_ART,
    rarity: 'common',
    build: 'fire',
    text: `Attack and Defend give ${burn} Burn to the monster that they hit.`,
    on: {
      hit(fight, _self, hit): void {
        if (madeBy(hit, fight.move, 'attack') || madeBy(hit, fight.move, 'defend'))
          fight.give(hit.target, BURN, burn);
      },
    },
  })),
  relic('lamp-oil', (burn = 4) => ({
    name: 'Lamp Oil',
    art: ART.LAMP_OIL_ART,
    rarity: 'rare',
    build: 'fire',
    text: `When your turn ends, every burning monster gets ${burn} more Burn.`,
    on: {
      turnEnd(fight): void {
        for (const foe of inView(fight)) if (foe.count(BURN) > 0) fight.give(foe, BURN, burn);
      },
    },
  })),
  relic('ember-heart', (damage = 18) => ({
    name: 'Ember Heart',
    art: ART.EMBER_HEART_ART,
    rarity: 'common',
    build: 'fire',
    text: `When a burning monster dies, it deals ${damage} to the monsters beside it.`,
    on: {
      fell(fight, self, { target }): void {
        if (target.count(BURN) > 0)
          for (const foe of neighbours(fight, target)) dealDamage(fight, foe, damage, self.rule);
      },
    },
  })),
  relic('sun-medal', (burn = 7) => ({
    name: 'Sun Medal',
    art: ART.SUN_MEDAL_ART,
    rarity: 'rare',
    build: 'fire',
    text: `A move that costs Focus gives every monster in view ${burn} Burn.`,
    on: {
      played(fight): void {
        if (fight.paid > 0) for (const foe of inView(fight)) fight.give(foe, BURN, burn);
      },
    },
  })),
  relic('smoke-veil', (block = 3) => ({
    name: 'Smoke Veil',
    art: ART.SMOKE_VEIL_ART,
    rarity: 'common',
    build: 'fire',
    text: `When your turn ends, block ${block} for each burning monster.`,
    on: {
      turnEnd(fight): void {
        for (const foe of inView(fight)) if (foe.count(BURN) > 0) fight.block += block;
      },
    },
  })),
  relic('wildfire', () => ({
    name: 'Wildfire',
    art: ART.WILDFIRE_ART,
    rarity: 'common',
    build: 'fire',
    text: 'A mash also gives Burn equal to half its damage.',
    on: {
      hit(fight, _self, { kind, target, amount }): void {
        if (kind === 'mash') fight.give(target, BURN, Math.ceil(amount / 2));
      },
    },
  })),
];
