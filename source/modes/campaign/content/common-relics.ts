import {
  BLADE_ART,
  BOOK_ART,
  ELIXIR_ART,
  EYE_ART,
  FANG_ART,
  HEART_ART,
  RELIC_ART,
  SHIELD_ART,
} from '../../../art/items.ts';
import type { Relic } from './relics.ts';
import { define } from './table.ts';

/** Offered after ordinary fights. */
export const COMMON_RELICS = {
  whetstone: define<Relic>((damage = 1) => ({
    name: 'Whetstone',
    art: BLADE_ART,
    text: `Your weapon deals ${damage} more.`,
    onGain: (journey): void => journey.change('weapon', damage),
  })),
  'troll-heart': define<Relic>((health = 7) => ({
    name: 'Troll Heart',
    art: HEART_ART,
    text: `+${health} maximum health.`,
    onGain: (journey): void => journey.change('maxHealth', health),
  })),
  'glass-dagger': define<Relic>((strength = 3, health = 7) => ({
    name: 'Glass Dagger',
    art: BLADE_ART,
    text: `+${strength} Strength, but -${health} maximum health.`,
    onGain(journey): void {
      journey.change('strength', strength);
      journey.change('maxHealth', -health);
    },
  })),
  'seers-eye': define<Relic>((block = 1) => ({
    name: "Seer's Eye",
    art: EYE_ART,
    text: `See the exact blow. Defend blocks ${block} more.`,
    foresight: true,
    onGain: (journey): void => journey.change('guard', block),
  })),
  'iron-bracers': define<Relic>((block = 1) => ({
    name: 'Iron Bracers',
    art: SHIELD_ART,
    text: `Attack blocks ${block} more.`,
    block: (bout): number => (bout.move === 'attack' ? block : 0),
  })),
  'spiked-buckler': define<Relic>((damage = 2) => ({
    name: 'Spiked Buckler',
    art: SHIELD_ART,
    text: `Defend deals ${damage} more.`,
    damage: (bout): number => (bout.move === 'defend' ? damage : 0),
  })),
  'duelists-glove': define<Relic>((damage = 5) => ({
    name: "Duelist's Glove",
    art: BLADE_ART,
    text: `Attack deals ${damage} more straight after Defend.`,
    damage: (bout): number => (bout.move === 'attack' && bout.previousMove === 'defend' ? damage : 0),
  })),
  'berserkers-mask': define<Relic>((damage = 3) => ({
    name: "Berserker's Mask",
    art: FANG_ART,
    text: `Deal ${damage} more while at half health or less.`,
    damage: ({ hero }): number => (hero.health * 2 <= hero.maxHealth ? damage : 0),
  })),
  'headsmans-hood': define<Relic>((health = 4) => ({
    name: "Headsman's Hood",
    art: BLADE_ART,
    text: `A foe that you leave with ${health} health or less dies.`,
    onStrike(bout, foe): void {
      if (foe.health <= health) bout.pierce(foe, foe.health, 'headsmans-hood');
    },
  })),
  'plague-censer': define<Relic>((poison = 1, percent = 20) => ({
    name: 'Plague Censer',
    art: FANG_ART,
    text: `The first foe has ${poison} poison. Kills pass on ${percent}%.`,
    onStart(bout): void {
      bout.front.poison += poison;
    },
    onKill(bout, foe): void {
      const next = bout.behind(foe);
      if (next) next.poison += Math.ceil((foe.poison * percent) / 100);
    },
  })),
  'war-horn': define<Relic>((damage = 2) => ({
    name: 'War Horn',
    art: RELIC_ART,
    text: `Every monster starts a fight ${damage} health down.`,
    onStart(bout): void {
      for (const foe of bout.foes) foe.health -= damage;
    },
  })),
  'skull-drum': define<Relic>((overkill = 6, focus = 1) => ({
    name: 'Skull Drum',
    art: RELIC_ART,
    text: `Overkill of ${overkill} or more earns ${focus} Focus.`,
    onKill(bout, foe): void {
      if (-foe.health >= overkill) bout.gainFocus(focus, 'skull-drum');
    },
  })),
  'herb-pouch': define<Relic>((health = 2) => ({
    name: 'Herb Pouch',
    art: HEART_ART,
    text: `Heal ${health} after every fight.`,
    onVictory: (bout): void => bout.heal(health, 'herb-pouch'),
  })),
  'alchemists-belt': define<Relic>((block = 8) => ({
    name: "Alchemist's Belt",
    art: ELIXIR_ART,
    text: `Gain a potion. Using a potion blocks ${block}.`,
    onGain: (journey): void => journey.findPotion(),
    block: (bout): number => (bout.move === 'potion' ? block : 0),
  })),
  hourglass: define<Relic>((calm = 1) => ({
    name: 'Hourglass',
    art: RELIC_ART,
    text: `The monsters' fury is ${calm} lower.`,
    calm,
  })),
  'rune-primer': define<Relic>((clues = 1, block = 2) => ({
    name: 'Rune Primer',
    art: BOOK_ART,
    text: `Learn ${clues} clue. Guessing a rune blocks ${block}.`,
    onGain: (journey): void => journey.learnClues(clues),
    block: (bout): number => (bout.move === 'guess' ? block : 0),
  })),
};
