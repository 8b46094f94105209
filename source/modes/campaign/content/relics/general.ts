import * as ART from '../../../../art/relics/general.ts';
import { dealPiercing } from '../../battle/damage.ts';
import { behind, isFoe } from '../../battle/queue.ts';
import { type Relic, relic } from '../define.ts';
import { EXPOSED, MIGHT, WEAK } from '../statuses.ts';

/** Relics for any build. */
export const GENERAL_RELICS: readonly Relic[] = [
  relic('whetstone', (damage = 2) => ({
    name: 'Whetstone',
    art: ART.WHETSTONE_ART,
    rarity: 'common',
    retired: true,
    text: `Your weapon deals ${damage} more damage.`,
    gain: (run): void => run.change('weapon', damage),
  })),
  relic('troll-heart', (health = 7) => ({
    name: 'Troll Heart',
    art: ART.TROLL_HEART_ART,
    rarity: 'common',
    retired: true,
    text: `+${health} maximum health.`,
    gain: (run): void => run.change('maxHealth', health),
  })),
  relic('seers-eye', (block = 2) => ({
    name: "Seer's Eye",
    art: ART.SEERS_EYE_ART,
    rarity: 'common',
    text: `Hints show the exact size of each blow. Your guard is ${block} higher.`,
    gain: (run): void => run.change('guard', block),
    on: {
      hinting(_fight, _self, sight): void {
        sight.exact = true;
      },
    },
  })),
  relic('berserkers-mask', (damage = 5) => ({
    name: "Berserker's Mask",
    art: ART.BERSERKERS_MASK_ART,
    rarity: 'common',
    text: `Your hits deal ${damage} more damage while you are at half health or less.`,
    on: {
      dealing({ hero }, _self, hit): void {
        if (hit.kind === 'move' && hero.health * 2 <= hero.maxHealth) hit.amount += damage;
      },
    },
  })),
  relic('headsmans-hood', (health = 6) => ({
    name: "Headsman's Hood",
    art: ART.HEADSMANS_HOOD_ART,
    rarity: 'common',
    text: `When damage leaves a monster with ${health} health or less, that monster dies.`,
    phase: 'cap',
    on: {
      hit(fight, self, { target, by, amount }): void {
        if (!isFoe(target) || target.health <= 0 || target.health > health) return;
        // A boss in its first phase stops all of the Hood's damage, and trying again would never end.
        if (by === self.rule && amount === 0) return;
        // The Wizard's ward may halve this damage. The hit then runs this hook again, until he is dead.
        dealPiercing(fight, target, target.health, self.rule);
      },
    },
  })),
  relic('war-horn', () => ({
    name: 'War Horn',
    art: ART.WAR_HORN_ART,
    rarity: 'common',
    text: 'Every monster is Exposed in the first round of a fight.',
    on: {
      meet(fight, _self, foe): void {
        if (fight.round === 0) fight.give(foe, EXPOSED, 1);
      },
    },
  })),
  relic('herb-pouch', (health = 3) => ({
    name: 'Herb Pouch',
    art: ART.HERB_POUCH_ART,
    rarity: 'common',
    retired: true,
    text: `Heal ${health} after every fight.`,
    on: { victory: (fight, self): void => fight.heal(fight.hero, health, self.rule) },
  })),
  relic('alchemists-belt', (block = 8) => ({
    name: "Alchemist's Belt",
    art: ART.ALCHEMISTS_BELT_ART,
    rarity: 'common',
    text: `Fill your belt with potions. Using a potion blocks ${block}.`,
    gain(run): void {
      while (run.hasBeltRoom) run.findPotion();
    },
    on: {
      played(fight, _self, move): void {
        if (move.kind === 'potion') fight.block += block;
      },
    },
  })),
  relic('hourglass', (rounds = 1) => ({
    name: 'Hourglass',
    art: ART.HOURGLASS_ART,
    rarity: 'common',
    text: `Every monster's first countdown is ${rounds} round longer.`,
    on: {
      meet(_fight, _self, foe): void {
        if (foe.monster.countdown) foe.timer += rounds;
      },
    },
  })),
  relic('rune-primer', (clues = 3) => ({
    name: 'Rune Primer',
    art: ART.RUNE_PRIMER_ART,
    rarity: 'common',
    text: `Learn up to ${clues} clues to the Wizard's runes. Guessing a rune costs no Focus.`,
    gain: (run): void => run.learnClues(clues),
    on: {
      price(_fight, _self, price): void {
        if (price.move.kind === 'guess') price.focus = 0;
      },
    },
  })),
  relic('vampire-tooth', (health = 2) => ({
    name: 'Vampire Tooth',
    art: ART.VAMPIRE_TOOTH_ART,
    rarity: 'rare',
    text: `Heal ${health} when you kill a monster with a move that costs Focus.`,
    on: {
      fell(fight, self, hit): void {
        if (hit.kind === 'move' && fight.paid > 0) fight.heal(fight.hero, health, self.rule);
      },
    },
  })),
  relic('prayer-beads', (focus = 1) => ({
    name: 'Prayer Beads',
    art: ART.PRAYER_BEADS_ART,
    rarity: 'rare',
    retired: true,
    text: `Start every fight with ${focus} more Focus.`,
    on: { start: (fight, self): void => fight.gainFocus(focus, self.rule) },
  })),
  relic('phoenix-feather', (percent = 35) => ({
    name: 'Phoenix Feather',
    art: ART.PHOENIX_FEATHER_ART,
    rarity: 'rare',
    text: `The first time that you would die, you rise with ${percent}% of your health.`,
    says: (): string => 'the Phoenix Feather is spent',
    on: {
      dying(fight, { rule }): void {
        const { hero } = fight;
        hero.health = 0;
        hero.remove(rule);
        hero.relics = hero.relics.filter((id) => id !== rule.id);
        fight.say(rule);
        fight.heal(hero, Math.ceil((hero.maxHealth * percent) / 100), rule);
      },
    },
  })),
  relic('hecklers-bell', () => ({
    name: "Heckler's Bell",
    art: ART.HECKLERS_BELL_ART,
    rarity: 'common',
    retired: true,
    text: 'Your hits count double towards breaking a chant.',
    on: {
      hit(_fight, _self, { target, kind, amount }): void {
        if (isFoe(target) && kind === 'move') target.wounds += amount;
      },
    },
  })),
  relic('dancing-blade', (might = 1) => ({
    name: 'Dancing Blade',
    art: ART.DANCING_BLADE_ART,
    rarity: 'rare',
    text: `Gain ${might} Might whenever you end a turn with a move from your slots.`,
    on: {
      turnEnd(fight): void {
        if (fight.move.kind === 'drafted') fight.give(fight.hero, MIGHT, might);
      },
    },
  })),
  relic('grim-trophy', (rounds = 2) => ({
    name: 'Grim Trophy',
    art: ART.GRIM_TROPHY_ART,
    rarity: 'rare',
    text: `When a monster dies, the monster behind it is Weak for ${rounds} rounds.`,
    on: {
      fell(fight, _self, hit): void {
        const next = behind(fight, hit.target);
        if (next) fight.give(next, WEAK, rounds);
      },
    },
  })),
  relic('merchants-seal', (gold = 30, percent = 25) => ({
    name: "Merchant's Seal",
    art: ART.MERCHANTS_SEAL_ART,
    rarity: 'common',
    retired: true,
    text: `Gain ${gold} gold. Shops charge ${percent}% less.`,
    gain: (run): void => run.earn(gold),
    terms(terms): void {
      terms.prices -= percent;
    },
  })),
  relic('smiths-tongs', () => ({
    name: "Smith's Tongs",
    art: ART.SMITHS_TONGS_ART,
    rarity: 'common',
    text: 'Upgrade your skill. From now on, every move on offer is upgraded.',
    gain: (run): void => run.upgrade(0),
    terms(terms): void {
      terms.upgradedOffers = 100;
    },
  })),
];
