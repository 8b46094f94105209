import * as ART from '../../../../art/monsters/marsh.ts';
import { BASICS } from '../../battle/basics.ts';
import { dealPiercing, shoot } from '../../battle/damage.ts';
import { inView, placeOf, summon } from '../../battle/queue.ts';
import type { Monster } from '../../battle/records.ts';
import { calls, chants, grabs, hits, monster, punishes } from '../define.ts';
import { THICK_NECKS } from '../laws.ts';
import { VENOM } from '../statuses.ts';
import { VENOM_HYDRA } from './second-phases.ts';

/** The marsh's monsters each resist one way of fighting, so that a build needs a second way. */
export const MARSH_MONSTERS: readonly Monster[] = [
  monster('bog-slime', (heirs = ['slimelet', 'slimelet']) => ({
    name: 'Bog Slime',
    art: ART.BOG_SLIME_ART,
    rank: 'fighter',
    health: 22,
    intents: [hits(5, 10), grabs(3, 6)],
    text: 'When the Bog Slime dies, two Slimelets join the queue, unless a mash made the kill.',
    brief: 'splits',
    heirs,
    on: {
      slain(fight, _self, hit): void {
        if (hit.kind !== 'mash') for (const id of heirs) summon(fight, id);
      },
    },
  })),
  monster('slimelet', (amount = 2) => ({
    name: 'Slimelet',
    art: ART.SLIMELET_ART,
    rank: 'minion',
    health: 6,
    intents: [hits(2, 5)],
    text: `From behind the front, the Slimelet gives you ${amount} Venom.`,
    brief: 'oozes Venom',
    countdown: {
      verb: 'oozes',
      rounds: 2,
      amount,
      act: (fight): void => fight.give(fight.hero, VENOM, amount),
    },
  })),
  monster('leech', (times = 2) => ({
    name: 'Leech',
    art: ART.LEECH_ART,
    rank: 'fighter',
    health: 23,
    intents: [hits(5, 9), grabs(4, 7)],
    text: `The Leech heals ${times} for each point of health that it takes from you.`,
    brief: 'drinks blood',
    on: {
      hit(fight, { unit, rule }, hit): void {
        if (hit.source === unit) fight.heal(unit, times * hit.amount, rule);
      },
    },
  })),
  monster('frog-lancer', () => ({
    name: 'Frog Lancer',
    art: ART.FROG_LANCER_ART,
    rank: 'fighter',
    health: 21,
    intents: [hits(2, 6), punishes(7, 10)],
    text: 'While the Frog Lancer is second in the queue, it hits you every round.',
    brief: 'jabs if second',
    countdown: {
      verb: 'jabs',
      rounds: 1,
      damage: 5,
      when: (fight, self): boolean => placeOf(fight, self) === 1,
      act: shoot,
    },
  })),
  monster('wisp', (amount = 1) => ({
    name: 'Wisp',
    art: ART.WISP_ART,
    rank: 'supporter',
    health: 15,
    intents: [grabs(2, 4)],
    text: `From behind the front, the Wisp drains ${amount} Focus. You gain 2 Focus when it dies.`,
    brief: 'drains Focus',
    countdown: {
      verb: 'drains',
      rounds: 2,
      amount,
      act: (fight, self): void => fight.gainFocus(-amount, self.monster),
    },
    on: { slain: (fight, self): void => fight.gainFocus(2, self.rule) },
  })),
  monster('spitting-toad', () => ({
    name: 'Spitting Toad',
    art: ART.SPITTING_TOAD_ART,
    rank: 'supporter',
    health: 16,
    intents: [hits(3, 7)],
    text: 'From behind the front, the Toad shoots you on every turn when your die is odd.',
    brief: 'hates odd dice',
    countdown: {
      verb: 'spits',
      rounds: 1,
      damage: 5,
      when: (fight): boolean => fight.die % 2 === 1,
      act: shoot,
    },
  })),
  monster('gnat-swarm', (most = 7) => ({
    name: 'Gnat Swarm',
    art: ART.GNAT_SWARM_ART,
    rank: 'fighter',
    health: 10,
    intents: [hits(1, 3, 3)],
    text: `A hit deals at most ${most} damage to the Swarm. Poison and Burn work in full.`,
    brief: `${most} a hit, max`,
    on: {
      taking(_fight, _self, hit): void {
        if (!hit.piercing) hit.ceiling = Math.min(hit.ceiling, most);
      },
    },
  })),
  monster('reed-piper', (rounds = 2) => ({
    name: 'Reed Piper',
    art: ART.REED_PIPER_ART,
    rank: 'supporter',
    health: 17,
    intents: [calls('leech'), hits(2, 6)],
    text: `From behind the front, the Piper adds ${rounds} turns to each of your running cooldowns.`,
    brief: 'slows moves',
    says: (): string => `your cooldowns grow by ${rounds}`,
    countdown: {
      verb: 'lulls',
      first: 2,
      rounds: 3,
      amount: rounds,
      act(fight, self): void {
        if (fight.cooldowns.every((left) => left <= 1)) return;
        fight.cooldowns = fight.cooldowns.map((left) => (left > 1 ? left + rounds : left));
        fight.say(self.monster);
      },
    },
  })),
  monster('snapper', () => ({
    name: 'Snapper',
    art: ART.SNAPPER_ART,
    rank: 'fighter',
    health: 27,
    intents: [punishes(9, 12), hits(10, 14)],
    text: 'The Snapper takes no damage from a mash.',
    brief: 'stops a mash',
    on: {
      taking(_fight, _self, hit): void {
        if (hit.kind === 'mash') hit.ceiling = 0;
      },
    },
  })),
  monster('hydra-head', (damage = 10) => ({
    name: 'Hydra Head',
    art: ART.HYDRA_HEAD_ART,
    rank: 'minion',
    health: 11,
    intents: [hits(4, 8)],
    text: `From behind the front, the Head bites you. When it dies, the Hydra loses ${damage} health.`,
    brief: 'hurts Hydra',
    countdown: {
      verb: 'bites',
      rounds: 2,
      damage: 6,
      act: shoot,
    },
    on: {
      slain(fight, self): void {
        const body = fight.foes.find((foe) => ['hydra', VENOM_HYDRA.id].includes(foe.monster.id));
        if (body) dealPiercing(fight, body, damage, self.rule);
      },
    },
  })),

  monster('bog-hag', (more = 1) => ({
    name: 'Bog Hag',
    art: ART.BOG_HAG_ART,
    rank: 'elite',
    health: 64,
    intents: [grabs(4, 7), chants(13, 17, 16), hits(6, 10)],
    text: `While the Bog Hag is in view, your cooldowns are ${more} turn longer.`,
    brief: 'curses moves',
    escort: 'wisp',
    on: {
      price(_fight, _self, price): void {
        if (price.move.cooldown > 0) price.cooldown += more;
      },
    },
  })),
  monster('crocodile', () => ({
    name: 'Crocodile',
    art: ART.CROCODILE_ART,
    rank: 'elite',
    health: 52,
    intents: [hits(0, 3), hits(11, 15), grabs(5, 8)],
    text: 'While the Crocodile is in front, no monster can be pulled or shoved.',
    brief: 'jams the queue',
    escort: 'slimelet',
    on: {
      moving(fight, self, attempt): void {
        if (fight.front === self.unit) attempt.barredBy = self.rule;
      },
    },
  })),

  monster('hydra', () => ({
    name: 'Hydra',
    art: ART.HYDRA_ART,
    rank: 'boss',
    court: ['hydra-head', 'hydra', 'hydra-head'],
    health: 112,
    intents: [hits(5, 9), grabs(4, 7), chants(13, 17, 20)],
    text: 'From anywhere in the queue, the Hydra grows a head, which joins the queue if there is room in view.',
    brief: 'grows heads',
    law: THICK_NECKS,
    secondPhase: VENOM_HYDRA.id,
    heirs: ['hydra-head', 'hydra-head'],
    countdown: {
      verb: 'sprouts',
      first: 1,
      rounds: 2,
      anywhere: true,
      act(fight): void {
        if (inView(fight).length < BASICS.inView) summon(fight, 'hydra-head');
      },
    },
  })),
  VENOM_HYDRA,
];
