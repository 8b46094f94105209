import * as ART from '../../../../art/relics/boss.ts';
import type { Lock } from '../../../../engine/facts/lock.ts';
import { dealPiercing } from '../../battle/damage.ts';
import { type Relic, relic } from '../define.ts';
import { MIGHT } from '../statuses.ts';

/** The relics that bosses give. Each is strong, and has a real drawback. */
export const BOSS_RELICS: readonly Relic[] = [
  relic('monks-vow', (focus = 1) => ({
    name: "Monk's Vow",
    art: ART.MONKS_VOW_ART,
    rarity: 'boss',
    text: `Focus lasts between fights, and each kill earns ${focus}. But Defend earns none.`,
    on: {
      fell: (fight, self): void => fight.gainFocus(focus, self.rule),
      focusing(fight, _self, gain): void {
        if (gain.by === fight.setting.defend) gain.amount = 0;
      },
      victory(fight, _self, focus): void {
        focus.kept = fight.hero.focus;
      },
    },
  })),
  relic('giants-club', (strength = 7, more = 1) => ({
    name: "Giant's Club",
    art: ART.GIANTS_CLUB_ART,
    rarity: 'boss',
    text: `Gain ${strength} Strength. But your cooldowns are ${more} turn longer.`,
    gain: (run): void => run.change('strength', strength),
    on: {
      price(_fight, _self, price): void {
        if (price.move.cooldown > 0) price.cooldown += more;
      },
    },
  })),
  relic('blood-pact', (health = 1) => ({
    name: 'Blood Pact',
    art: ART.BLOOD_PACT_ART,
    rarity: 'boss',
    text: `Heal ${health} whenever a monster dies. But resting at a camp heals half as much.`,
    on: { fell: (fight, self): void => fight.heal(fight.hero, health, self.rule) },
    terms(terms): void {
      terms.rest /= 2;
    },
  })),
  relic('mad-clock', (less = 1) => ({
    name: 'Mad Clock',
    art: ART.MAD_CLOCK_ART,
    rarity: 'boss',
    text: `Your cooldowns are ${less} turn shorter. But you start fights with ${less} less Focus.`,
    phase: 'cap',
    on: {
      price(_fight, _self, price): void {
        price.cooldown -= less;
      },
      start: (fight, self): void => fight.gainFocus(-less, self.rule),
    },
  })),
  relic('dragons-hoard', (gold = 110, might = 1) => ({
    name: "Dragon's Hoard",
    art: ART.DRAGONS_HOARD_ART,
    rarity: 'boss',
    text: `Gain a random rare relic and ${gold} gold. But every monster has ${might} Might.`,
    gain(run): void {
      run.findRelic('rare');
      run.earn(gold);
    },
    on: { meet: (fight, _self, foe): void => fight.give(foe, MIGHT, might) },
  })),
  relic('glass-crown', (more = 50, harder = 20) => ({
    name: 'Glass Crown',
    art: ART.GLASS_CROWN_ART,
    rarity: 'boss',
    text: `Your hits deal ${more}% more damage. But you take ${harder}% more damage.`,
    phase: 'multiply',
    on: {
      dealing(_fight, _self, hit): void {
        hit.amount += Math.floor((hit.amount * more) / 100);
      },
      taking(_fight, _self, hit): void {
        hit.amount += Math.floor((hit.amount * harder) / 100);
      },
    },
  })),
  relic('turtle-shell', (block = 7, strength = 2) => ({
    name: 'Turtle Shell',
    art: ART.TURTLE_SHELL_ART,
    rarity: 'boss',
    text: `Block ${block} after each of your turns. But you lose ${strength} Strength.`,
    gain: (run): void => run.change('strength', -strength),
    on: {
      turnEnd(fight): void {
        fight.block += block;
      },
    },
  })),
  relic('zealots-chain', (less = 2, might = 2, health = 1) => ({
    name: "Zealot's Chain",
    art: ART.ZEALOTS_CHAIN_ART,
    rarity: 'boss',
    text: `Playing your skill gives you ${less} Focus and ${might} Might. But you lose ${health} health each time.`,
    on: {
      played(fight, self, move): void {
        if (move !== fight.setting.slots[0]) return;
        fight.gainFocus(less, self.rule);
        fight.give(fight.hero, MIGHT, might);
        dealPiercing(fight, fight.hero, health, self.rule);
      },
    },
  })),
  relic('masters-scroll', (health = 2) => ({
    name: "Master's Scroll",
    art: ART.MASTERS_SCROLL_ART,
    rarity: 'boss',
    text: `Upgrade every move that you have. But you lose ${health} maximum health.`,
    useless: (run): Lock | undefined => (run.upgradable.length > 0 ? undefined : { kind: 'all-upgraded' }),
    gain(run): void {
      for (const slot of run.hero.moves.keys()) run.upgrade(slot);
      run.change('maxHealth', -health);
    },
  })),
];
