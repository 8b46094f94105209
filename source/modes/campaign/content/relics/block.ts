import * as ART from '../../../../art/relics/block.ts';
import { dealDamage } from '../../battle/damage.ts';
import { inView } from '../../battle/queue.ts';
import { madeBy, type Relic, relic } from '../define.ts';
import { THORNS } from '../statuses.ts';

export const BLOCK_RELICS: readonly Relic[] = [
  relic('spiked-buckler', () => ({
    name: 'Spiked Buckler',
    art: ART.SPIKED_BUCKLER_ART,
    rarity: 'common',
    build: 'block',
    text: 'Defend also deals damage equal to half your block.',
    on: {
      dealing(fight, _self, hit): void {
        if (madeBy(hit, fight.move, 'defend')) hit.amount += Math.ceil(fight.block / 2);
      },
    },
  })),
  relic('mirror-shield', () => ({
    name: 'Mirror Shield',
    art: ART.MIRROR_SHIELD_ART,
    rarity: 'rare',
    build: 'block',
    text: 'When you block a blow or a shot, the attacker takes the damage that you blocked.',
    on: {
      hit(fight, self, { source, blocked }): void {
        if (source) dealDamage(fight, source, blocked, self.rule);
      },
    },
  })),
  relic('tower-shield', (block = 4) => ({
    name: 'Tower Shield',
    art: ART.TOWER_SHIELD_ART,
    rarity: 'rare',
    build: 'block',
    retired: true,
    text: `Your guard is ${block} higher.`,
    gain: (run): void => run.change('guard', block),
  })),
  relic('stone-oath', (most = 8) => ({
    name: 'Stone Oath',
    art: ART.STONE_OATH_ART,
    rarity: 'rare',
    build: 'block',
    text: `You keep up to ${most} unused block for the next round.`,
    on: {
      roundEnd(fight, _self, block): void {
        block.kept = Math.max(block.kept, Math.min(most, fight.block));
      },
    },
  })),
  relic('bramble-mail', (thorns = 3) => ({
    name: 'Bramble Mail',
    art: ART.BRAMBLE_MAIL_ART,
    rarity: 'common',
    build: 'block',
    text: `Start every fight with ${thorns} Thorns.`,
    on: { start: (fight): void => fight.give(fight.hero, THORNS, thorns) },
  })),
  relic('temple-bell', (focus = 1) => ({
    name: 'Temple Bell',
    art: ART.TEMPLE_BELL_ART,
    rarity: 'common',
    build: 'block',
    text: `Gain ${focus} Focus whenever you block a blow in full.`,
    on: {
      hit(fight, self, { kind, amount, blocked }): void {
        if (kind === 'blow' && amount === 0 && blocked > 0) fight.gainFocus(focus, self.rule);
      },
    },
  })),
  relic('anchor', (block = 1) => ({
    name: 'Anchor',
    art: ART.ANCHOR_ART,
    rarity: 'common',
    build: 'block',
    text: `Your block stops every blow and shot, even a grab. Block ${block} after each turn.`,
    on: {
      taking(_fight, _self, hit): void {
        if (hit.kind === 'blow' || hit.kind === 'shot') hit.piercing = false;
      },
      turnEnd(fight): void {
        fight.block += block;
      },
    },
  })),
  relic('rams-head', (most = 12) => ({
    name: "Ram's Head",
    art: ART.RAMS_HEAD_ART,
    rarity: 'common',
    build: 'block',
    text: `After each round, your unused block hits the front monster, for up to ${most}.`,
    on: {
      roundEnd(fight, self): void {
        const [front] = inView(fight);
        if (front) dealDamage(fight, front, Math.min(most, fight.block), self.rule);
      },
    },
  })),
  relic('pavise', (less = 5) => ({
    name: 'Pavise',
    art: ART.PAVISE_ART,
    build: 'block',
    shared: true,
    rarity: 'common',
    text: `Shots deal ${less} less damage to you, and the shooter takes ${less}.`,
    on: {
      taking(_fight, _self, hit): void {
        if (hit.kind === 'shot') hit.amount = Math.max(0, hit.amount - less);
      },
      hit(fight, self, { kind, source, target }): void {
        if (kind === 'shot' && source && target === fight.hero) dealDamage(fight, source, less, self.rule);
      },
    },
  })),
];
