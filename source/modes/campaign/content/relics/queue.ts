import * as ART from '../../../../art/relics/queue.ts';
import { dealDamage } from '../../battle/damage.ts';
import { isFoe, placeOf } from '../../battle/queue.ts';
import { type Relic, relic } from '../define.ts';
import { WEAK } from '../statuses.ts';

/** Relics for reaching into the queue and reordering it. */
export const QUEUE_RELICS: readonly Relic[] = [
  relic('caltrops', (damage = 7) => ({
    name: 'Caltrops',
    art: ART.CALTROPS_ART,
    rarity: 'common',
    build: 'queue',
    text: `A monster that you pull or shove takes ${damage} damage.`,
    on: { moved: (fight, self, foe): void => dealDamage(fight, foe, damage, self.rule) },
  })),
  relic('puppet-strings', () => ({
    name: 'Puppet Strings',
    art: ART.PUPPET_STRINGS_ART,
    rarity: 'common',
    build: 'queue',
    text: 'After you pull or shove, the front monster is Weak for the round.',
    on: {
      moved(fight): void {
        if (fight.front.count(WEAK) === 0) fight.give(fight.front, WEAK, 1);
      },
    },
  })),
  relic('dancing-shoes', (block = 6) => ({
    name: 'Dancing Shoes',
    art: ART.DANCING_SHOES_ART,
    rarity: 'common',
    build: 'queue',
    text: `Block ${block} for each monster that you pull or shove.`,
    on: {
      moved(fight): void {
        fight.block += block;
      },
    },
  })),
  relic('spinning-top', (focus = 1) => ({
    name: 'Spinning Top',
    art: ART.SPINNING_TOP_ART,
    rarity: 'rare',
    build: 'queue',
    text: `The first time that you pull or shove in a round, gain ${focus} Focus.`,
    on: {
      moved(fight, self): void {
        if (self.count++ === 0) fight.gainFocus(focus, self.rule);
      },
      roundEnd(_fight, self): void {
        self.count = 0;
      },
    },
  })),
  relic('spyglass', (damage = 7) => ({
    name: 'Spyglass',
    art: ART.SPYGLASS_ART,
    rarity: 'common',
    build: 'queue',
    text: `Your hits deal ${damage} more damage to monsters behind the front.`,
    on: {
      dealing(fight, _self, hit): void {
        if (hit.kind === 'move' && placeOf(fight, hit.target) > 0) hit.amount += damage;
      },
    },
  })),
  relic('bounty-list', () => ({
    name: 'Bounty List',
    art: ART.BOUNTY_LIST_ART,
    build: 'queue',
    shared: true,
    rarity: 'common',
    text: "When a monster with a countdown dies, your other moves' cooldowns end.",
    on: {
      fell(fight, _self, { target }): void {
        if (isFoe(target) && target.monster.countdown) fight.ready();
      },
    },
  })),
];
