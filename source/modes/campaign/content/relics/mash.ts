import * as ART from '../../../../art/relics/mash.ts';
import { inView } from '../../battle/queue.ts';
import { type Relic, relic } from '../define.ts';
import { CHARGED, MIGHT, SHIELD } from '../statuses.ts';

/** Relics that make overkill pay. */
export const MASH_RELICS: readonly Relic[] = [
  relic('skull-drum', (overkill = 3, focus = 1) => ({
    name: 'Skull Drum',
    art: ART.SKULL_DRUM_ART,
    build: 'mash',
    shared: true,
    rarity: 'common',
    text: `Overkill of ${overkill} or more earns you ${focus} extra Focus.`,
    on: {
      fell(fight, self, { target }): void {
        if (-target.health >= overkill) fight.gainFocus(focus, self.rule);
      },
    },
  })),
  relic('mashers-maul', (times = 2) => ({
    name: "Masher's Maul",
    art: ART.MASHERS_MAUL_ART,
    rarity: 'rare',
    build: 'mash',
    text: `A mash deals ${times} times the damage.`,
    phase: 'multiply',
    on: {
      mashing(_fight, _self, mash): void {
        mash.amount *= times;
      },
    },
  })),
  relic('butchers-scales', (overkill = 4) => ({
    name: "Butcher's Scales",
    art: ART.BUTCHERS_SCALES_ART,
    build: 'mash',
    shared: true,
    rarity: 'rare',
    text: `A move that kills with ${overkill} overkill or less does not end your turn.`,
    says: (): string => 'a clean kill lets you move again',
    on: {
      fell(fight, self, { target, kind }): void {
        if (kind !== 'move' || -target.health > overkill || fight.move.quick || fight.free) return;
        fight.free = true;
        if (!fight.won) fight.say(self.rule);
      },
    },
  })),
  relic('leather-apron', (most = 6) => ({
    name: 'Leather Apron',
    art: ART.LEATHER_APRON_ART,
    rarity: 'common',
    build: 'mash',
    text: `A mash gives you Shield equal to its damage, up to ${most}.`,
    on: {
      hit(fight, _self, { kind, amount }): void {
        if (kind === 'mash') fight.give(fight.hero, SHIELD, Math.min(most, amount));
      },
    },
  })),
  relic('prospectors-pick', (bonus = 3) => ({
    name: "Prospector's Pick",
    art: ART.PROSPECTORS_PICK_ART,
    build: 'mash',
    shared: true,
    rarity: 'common',
    text: `A mash deals ${bonus} more damage, and pays double gold.`,
    on: {
      mashing(_fight, _self, mash): void {
        mash.amount += bonus;
        mash.gold *= 2;
      },
    },
  })),
  relic('rolling-stone', (might = 2) => ({
    name: 'Rolling Stone',
    art: ART.ROLLING_STONE_ART,
    rarity: 'common',
    build: 'mash',
    text: `Each monster that a mash hits gives you ${might} Might.`,
    on: {
      hit(fight, _self, { kind }): void {
        if (kind === 'mash') fight.give(fight.hero, MIGHT, might);
      },
    },
  })),
  relic('boomerang', (times = 2) => ({
    name: 'Boomerang',
    art: ART.BOOMERANG_ART,
    build: 'mash',
    shared: true,
    rarity: 'common',
    text: `Overkill on the last monster hits the front monster, ${times} times as hard.`,
    phase: 'multiply',
    on: {
      mashing(fight, _self, mash): void {
        if (mash.target) return;
        mash.target = inView(fight)[0];
        mash.amount *= times;
      },
    },
  })),
  relic('ox-yoke', (charge = 9) => ({
    name: 'Ox Yoke',
    art: ART.OX_YOKE_ART,
    rarity: 'common',
    build: 'mash',
    text: `When a monster dies, your next hit deals ${charge} more damage.`,
    on: { fell: (fight): void => fight.give(fight.hero, CHARGED, charge) },
  })),
];
