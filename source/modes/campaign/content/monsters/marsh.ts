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
    text: 'Splits into two Slimelets at the back when it falls, unless a mash kills it.',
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
    text: `From the queue, gives you ${amount} Venom.`,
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
    text: `Heals ${times} health for each that it draws.`,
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
    text: 'While it stands second, it jabs past the front monster every round.',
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
    health: 12,
    intents: [grabs(2, 4)],
    text: `From the queue, drains ${amount} Focus. It gives 2 back when it falls.`,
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
    text: 'From the queue, spits at you in every round that your die is odd.',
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
    text: `No one hit takes more than ${most} off it. Poison and Burn work in full.`,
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
    text: `From the queue, lulls you: each resting move rests ${rounds} rounds longer.`,
    brief: 'slows moves',
    says: (): string => `your resting moves rest ${rounds} longer`,
    countdown: {
      verb: 'lulls',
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
    text: 'A mash breaks on its shell, and does it no harm.',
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
    text: `Bites from the queue. When it falls, the Hydra loses ${damage} health.`,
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
    text: `While she is in view, your moves with a cooldown rest ${more} round longer.`,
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
    text: 'While it is in front, no monster can be pulled or shoved.',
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
    health: 108,
    intents: [hits(6, 10), grabs(4, 7), chants(14, 18, 20)],
    text: 'Grows a new head from anywhere, while there is room in view for one.',
    brief: 'grows heads',
    law: THICK_NECKS,
    secondPhase: VENOM_HYDRA.id,
    heirs: ['hydra-head', 'hydra-head'],
    countdown: {
      verb: 'sprouts',
      rounds: 2,
      anywhere: true,
      act(fight): void {
        if (inView(fight).length < BASICS.inView) summon(fight, 'hydra-head');
      },
    },
  })),
  VENOM_HYDRA,
];
