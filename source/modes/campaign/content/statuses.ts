import { RING_OF_STRENGTH_ART } from '../../../art/relics/general.ts';
import * as ART from '../../../art/statuses.ts';
import { dealDamage, dealPiercing } from '../battle/damage.ts';
import { behind, neighbours } from '../battle/queue.ts';
import type { Status } from '../battle/records.ts';

const defined: Status[] = [];

/** Every status, in the order in which this file defines them. */
export const STATUSES: readonly Status[] = defined;

/** Defines a status and adds it to `STATUSES`, so that each can be exported by name and still be listed. */
function status(id: string, build: () => Omit<Status, 'id'>): Status {
  const record = { id, ...build() };
  defined.push(record);
  return record;
}

export const POISON = status('poison', () => ({
  name: 'Poison',
  art: ART.POISON_ART,
  text: 'Each round, before its blow, the monster loses 1 health per Poison.',
  worth: -0.8,
  on: { turnEnd: (fight, self): void => dealPiercing(fight, self.unit, self.count, self.rule) },
}));

export const BURN = status('burn', () => ({
  name: 'Burn',
  art: ART.BURN_ART,
  text: 'Each round, the monster loses 1 health per Burn, and then its Burn halves. If it dies, the next monster gets its Burn.',
  worth: -0.6,
  on: {
    turnEnd: (fight, self): void => dealPiercing(fight, self.unit, self.count, self.rule),
    roundEnd: (fight, self): void => fight.reduce(self.unit, self.rule, Math.ceil(self.count / 2)),
    slain(fight, self): void {
      const next = behind(fight, self.unit);
      if (next && self.status) fight.give(next, self.status, self.count);
    },
  },
}));

export const VENOM = status('venom', () => ({
  name: 'Venom',
  art: ART.VENOM_ART,
  text: 'Each round you lose 1 health per Venom, through any block. Then your Venom drops by 1.',
  worth: -1.2,
  on: {
    // Venom shrinks here rather than by `fades`, or a fresh bite would lose a point before it had hurt.
    turnEnd(fight, self): void {
      dealPiercing(fight, self.unit, self.count, self.rule);
      fight.reduce(self.unit, self.rule, 1);
    },
  },
}));

export const MIGHT = status('might', () => ({
  name: 'Might',
  art: ART.MIGHT_ART,
  text: "Each point adds 1 damage to a hero's move or a front monster's blow.",
  worth: 1,
  on: {
    dealing(_fight, self, hit): void {
      if (hit.kind === 'move' || hit.kind === 'blow') hit.amount += self.count;
    },
  },
}));

export const WEAK = status('weak', () => ({
  name: 'Weak',
  art: ART.WEAK_ART,
  text: 'The fighter deals half damage. The number counts the rounds left.',
  phase: 'multiply',
  worth: -1.8,
  fades: true,
  on: {
    dealing(_fight, _self, hit): void {
      hit.amount = Math.floor(hit.amount / 2);
    },
  },
}));

export const EXPOSED = status('exposed', (percent = 50) => ({
  name: 'Exposed',
  art: ART.EXPOSED_ART,
  text: `The fighter takes ${percent}% more damage. The number counts the rounds left.`,
  phase: 'multiply',
  worth: -1.3,
  fades: true,
  on: {
    taking(_fight, _self, hit): void {
      hit.amount += Math.floor((hit.amount * percent) / 100);
    },
  },
}));

export const STEELED = status('steeled', () => ({
  name: 'Steeled',
  art: ART.STEELED_ART,
  text: 'The monster takes half damage. The number counts the rounds left.',
  phase: 'multiply',
  worth: 1.3,
  fades: true,
  on: {
    taking(_fight, _self, hit): void {
      hit.amount = Math.ceil(hit.amount / 2);
    },
  },
}));

export const ARMOUR = status('armour', () => ({
  name: 'Armour',
  art: ART.ARMOUR_ART,
  text: 'Each point takes 1 damage off every hit, but not off Poison or Burn.',
  worth: 0.6,
  on: {
    taking(_fight, self, hit): void {
      if (!hit.piercing) hit.amount = Math.max(0, hit.amount - self.count);
    },
  },
}));

export const SHIELD = status('shield', () => ({
  name: 'Shield',
  art: ART.SHIELD_ART,
  text: 'Each point stops 1 damage, before any block, and lasts until it is used. Poison, Burn and whatever ignores block go through Shield.',
  worth: 0.4,
  on: {
    soaking(fight, self, hit): void {
      const soaked = hit.piercing ? 0 : Math.min(hit.amount, self.count);
      hit.amount -= soaked;
      fight.reduce(self.unit, self.rule, soaked);
    },
  },
}));

export const THORNS = status('thorns', () => ({
  name: 'Thorns',
  art: ART.THORNS_ART,
  text: 'Whoever hits a fighter with Thorns takes 1 damage per point.',
  worth: 0.7,
  on: {
    hit(fight, self, { source, target, kind }): void {
      if (target === self.unit && source && kind !== 'effect')
        dealDamage(fight, source, self.count, self.rule);
    },
  },
}));

export const REGROWTH = status('regrowth', () => ({
  name: 'Regrowth',
  art: ART.REGROWTH_ART,
  text: 'After each round, the monster heals 1 health per Regrowth.',
  worth: 0.8,
  on: { roundEnd: (fight, self): void => fight.heal(self.unit, self.count, self.rule) },
}));

export const STUNNED = status('stunned', () => ({
  name: 'Stunned',
  art: ART.STUNNED_ART,
  text: "The monster loses this round's attack. No monster loses two attacks in a row.",
  worth: -2,
  fades: true,
  says: (_amount, monster): string => `${monster} is stunned`,
  on: {
    striking(_fight, self, blow): void {
      if (blow.foe === self.unit) blow.lostTo = self.rule;
    },
  },
}));

export const DODGE = status('dodge', () => ({
  name: 'Dodge',
  art: ART.DODGE_ART,
  text: "The front monster loses this round's attack. No monster loses two attacks in a row.",
  worth: 2,
  fades: true,
  says: (_amount, monster): string => `you dodge ${monster}`,
  on: {
    striking(_fight, self, blow): void {
      blow.lostTo = self.rule;
    },
  },
}));

export const CONFUSED = status('confused', () => ({
  name: 'Confused',
  art: ART.CONFUSED_ART,
  text: "The monster's blow hits the monster behind it, if there is one.",
  worth: -2.5,
  fades: true,
  on: {
    striking(fight, self, blow): void {
      if (blow.foe === self.unit) blow.target = behind(fight, self.unit) ?? blow.target;
    },
  },
}));

export const CHARGED = status('charged', () => ({
  name: 'Charged',
  art: ART.CHARGED_ART,
  text: 'Your next hit with any move but Defend deals 1 more damage per point.',
  worth: 0.3,
  on: {
    dealing(fight, self, hit): void {
      if (hit.kind === 'move' && fight.move.kind !== 'defend') hit.amount += self.count;
    },
    hit(fight, self, hit): void {
      if (hit.kind === 'move' && fight.move.kind !== 'defend') fight.reduce(self.unit, self.rule);
    },
  },
}));

export const PRIMED = status('primed', () => ({
  name: 'Primed',
  art: ART.PRIMED_ART,
  text: 'When the monster dies, the monsters beside it take 1 damage per point.',
  worth: -0.25,
  on: {
    slain(fight, self): void {
      for (const other of neighbours(fight, self.unit))
        dealDamage(fight, other, self.count, self.rule, self.unit);
    },
  },
}));

export const BROKEN = status('ward-broken', () => ({
  name: 'Ward down',
  art: RING_OF_STRENGTH_ART,
  text: 'The Wizard takes full damage. The number counts the rounds left.',
  worth: -3,
  fades: true,
}));
