// What each boss becomes at half health. A second phase keeps the health that its first phase has left.
import * as ART from '../../../../art/monsters/second-phases.ts';
import { dealDamage, dealPiercing, shoot } from '../../battle/damage.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Hooks } from '../../battle/hooks.ts';
import { ahead, inView, isFoe, placeOf, relocate, scatter, summon } from '../../battle/queue.ts';
import type { Monster } from '../../battle/records.ts';
import type { FoeUnit } from '../../battle/units.ts';
import { chants, grabs, hits, monster, punishes } from '../define.ts';
import { CLOSED_RANKS, FURNACE_AIR, GRAVE_CHILL, LOOSE_GROUND, THICK_NECKS, TREMBLING_WEB } from '../laws.ts';
import { STEELED, VENOM } from '../statuses.ts';

/** The rounds for which a second phase starts Steeled: the round of the change, and the next. */
const STEELED_ROUNDS = 2;

/**
 * The hooks that every second phase has. The boss arrives Steeled, so that one strong turn seldom kills it
 * before it has shown what it does. `callHelp` brings in the monsters that its new moves need.
 */
function arrives(callHelp: (fight: Fight) => void): Hooks {
  return {
    start(fight, self): void {
      fight.give(self.unit, STEELED, STEELED_ROUNDS);
      callHelp(fight);
    },
    slain: scatter,
  };
}

function othersInView(fight: Fight, boss: FoeUnit): FoeUnit[] {
  return inView(fight).filter((foe) => foe !== boss);
}

function broodIn(fight: Fight): FoeUnit[] {
  return inView(fight).filter(({ monster: { id } }) => id === 'spiderling');
}

export function hatch(fight: Fight): void {
  summon(fight, 'spiderling');
  summon(fight, 'spiderling');
}

export const RAGING_KING: Monster = monster('raging-king', () => ({
  name: 'Raging King',
  art: ART.RAGING_KING_ART,
  rank: 'boss',
  health: 39,
  intents: [hits(6, 10), chants(15, 19, 20), punishes(9, 13)],
  text: 'From anywhere in the queue, the King leads a charge, in which he and each monster in view hit you once.',
  brief: 'leads a charge',
  entrance: 'The Goblin King flings down his crown. "All of you, with me! CHARGE!"',
  lastWords: 'The King looks round for his army, but every goblin has run.',
  law: CLOSED_RANKS,
  countdown: {
    verb: 'charges',
    first: 1,
    rounds: 2,
    damage: 4,
    anywhere: true,
    act: (fight, self, damage): void =>
      dealDamage(fight, fight.hero, damage * (1 + othersInView(fight, self).length), self.monster, self),
  },
  on: arrives((fight) => summon(fight, 'goblin')),
}));

export const STARVED_MOTHER: Monster = monster('starved-mother', (health = 3) => ({
  name: 'Starved Mother',
  art: ART.STARVED_MOTHER_ART,
  rank: 'boss',
  health: 56,
  intents: [hits(7, 12), grabs(5, 8)],
  text: `The Mother eats her Spiderlings, and heals ${health} for each. If none is in view, she hatches two.`,
  brief: 'eats her brood',
  says: (): string => 'Starved Mother eats her Spiderlings',
  entrance: 'The Brood Mother rears up, starving, and turns her eyes on her own young.',
  lastWords: 'The great web sags, and comes down softly over its maker.',
  law: TREMBLING_WEB,
  countdown: {
    verb: 'feeds',
    first: 1,
    rounds: 2,
    anywhere: true,
    act(fight, self): void {
      const brood = broodIn(fight);
      if (brood.length === 0) hatch(fight);
      else fight.say(self.monster);
      fight.foes = fight.foes.filter((foe) => !brood.includes(foe));
      fight.heal(self, health * brood.length, self.monster);
    },
  },
  on: arrives((fight) => {
    if (broodIn(fight).length === 0) hatch(fight);
  }),
}));

export const LICH: Monster = monster('lich', () => ({
  name: 'The Lich',
  art: ART.LICH_ART,
  rank: 'boss',
  health: 44,
  intents: [hits(5, 9), chants(14, 18, 18)],
  text: 'The Lich heals by draining the monster just ahead of him. When he is in front, he drains you through any block.',
  brief: 'drains life',
  entrance: 'The Necromancer\'s flesh falls away. "Now I will have yours instead."',
  lastWords: 'The Lich crumbles, and at last the graves lie quiet.',
  law: GRAVE_CHILL,
  countdown: {
    verb: 'drains',
    first: 1,
    rounds: 2,
    damage: 7,
    anywhere: true,
    act(fight, self, damage): void {
      dealPiercing(fight, ahead(fight, self).at(-1) ?? fight.hero, damage, self.monster, self);
      fight.heal(self, damage, self.monster);
    },
  },
  on: arrives((fight) => summon(fight, 'skeleton')),
}));

export const SOARING_DRAGON: Monster = monster('soaring-dragon', () => ({
  name: 'Soaring Dragon',
  art: ART.SOARING_DRAGON_ART,
  rank: 'boss',
  health: 56,
  intents: [hits(4, 7), grabs(3, 6)],
  text: 'After a round in front, the Dragon flies back one place. From behind the front, it shoots fire through any block.',
  brief: 'bring it down',
  entrance: 'The Cinder Dragon spreads its wings, and the roof of the mine begins to burn.',
  lastWords: 'The Dragon drops like a spent coal, and the mine grows cool.',
  law: FURNACE_AIR,
  countdown: {
    verb: 'rains',
    rounds: 1,
    damage: 6,
    act: (fight, self, damage): void => void shoot(fight, self, damage, true),
  },
  on: {
    ...arrives((fight) => summon(fight, 'kobold-miner')),
    roundEnd(fight, { unit }): void {
      if (isFoe(unit) && placeOf(fight, unit) === 0) relocate(fight, unit, 1);
    },
  },
}));

export const THRASHING_WORM: Monster = monster('thrashing-worm', () => ({
  name: 'Thrashing Worm',
  art: ART.THRASHING_WORM_ART,
  rank: 'boss',
  health: 56,
  intents: [hits(5, 9), chants(13, 17, 20)],
  text: 'From anywhere in the queue, the Worm starts a quake. The quake hits you and the other monsters, and reverses the queue.',
  brief: 'shakes it all',
  entrance: 'The Tunnel Worm tears free of the ground, and the whole cave starts to shake.',
  lastWords: 'The Worm lies still, and the last stones patter down around it.',
  law: LOOSE_GROUND,
  countdown: {
    verb: 'quakes',
    first: 1,
    rounds: 2,
    damage: 7,
    anywhere: true,
    act(fight, self, damage): void {
      for (const foe of othersInView(fight, self).reverse())
        dealDamage(fight, foe, damage, self.monster, self);
      dealDamage(fight, fight.hero, damage, self.monster, self);
      for (const foe of inView(fight)) relocate(fight, foe, 0);
    },
  },
  on: arrives((fight) => summon(fight, 'cave-mole')),
}));

export const VENOM_HYDRA: Monster = monster('venom-hydra', (venom = 2) => ({
  name: 'Venom Hydra',
  art: ART.VENOM_HYDRA_ART,
  rank: 'boss',
  health: 56,
  intents: [hits(5, 9), grabs(3, 6)],
  text: `From anywhere in the queue, the Hydra gives you ${venom} Venom, and ${venom} more for each head in view.`,
  brief: 'spits Venom',
  entrance: 'The Hydra grows two last heads, and every mouth begins to drip green.',
  lastWords: 'One by one the heads sink into the marsh, and none grows back.',
  law: THICK_NECKS,
  countdown: {
    verb: 'spits',
    first: 1,
    rounds: 2,
    anywhere: true,
    act(fight): void {
      const heads = inView(fight).filter(({ monster: { id } }) => id === 'hydra-head');
      fight.give(fight.hero, VENOM, venom * (1 + heads.length));
    },
  },
  on: arrives((fight) => {
    summon(fight, 'hydra-head');
    summon(fight, 'hydra-head');
  }),
}));
