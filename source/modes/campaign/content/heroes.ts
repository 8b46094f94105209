import { JACKIE_ART, PALADIN_ART, ROGUE_ART } from '../../../art/heroes.ts';
import type { Range } from '../../../engine/dice.ts';
import type { HeroId } from '../../../engine/mode.ts';
import type { Art } from '../../../engine/view.ts';
import type { Bout } from '../battle/bout.ts';
import type { Knack } from './knack.ts';
import { define } from './table.ts';

interface Skill {
  readonly name: string;
  /** The Focus that it needs. */
  readonly cost: number;
  readonly text: string;
  use(bout: Bout): void;
}

interface Calling extends Knack {
  readonly name: string;
  readonly art: Art;
  readonly health: number;
  readonly strength: number;
  readonly weaponName: string;
  readonly weapon: Range;
  /** What Defend blocks. */
  readonly guard: Range;
  readonly maxFocus: number;
  /** For character select. */
  readonly pitch: string;
  readonly trait: string;
  readonly skill: Skill;
}

export const HEROES: Readonly<Record<HeroId, Calling>> = {
  rogue: define<Calling>((poison = 2, perPoison = 3, refund = 1) => ({
    name: 'Rogue',
    art: ROGUE_ART,
    health: 55,
    strength: 8,
    weaponName: 'Short Sword',
    weapon: { min: 1, max: 4 },
    guard: { min: 7, max: 12 },
    maxFocus: 3,
    pitch: 'Poisons a foe, then ends it with Backstab.',
    trait: `Attack adds ${poison} poison, which bites every round.`,
    onStrike(bout, foe): void {
      if (bout.move === 'attack') foe.poison += poison;
    },
    skill: {
      name: 'Backstab',
      cost: 2,
      text: `Dodge, and attack for ${perPoison} more per poison. A kill returns ${refund} Focus.`,
      use(bout): void {
        bout.dodging = true;
        bout.strike('skill', bout.swing() + perPoison * bout.front.poison);
        if (bout.front.health <= 0) bout.gainFocus(refund);
      },
    },
  })),

  paladin: define<Calling>((cost = 2, blockPerFocus = 5, maxFocus = 4) => ({
    name: 'Paladin',
    art: PALADIN_ART,
    health: 35,
    strength: 14,
    weaponName: 'Long Sword',
    weapon: { min: 3, max: 7 },
    guard: { min: 8, max: 12 },
    maxFocus,
    pitch: 'Charges up a Smite that mashes through the whole queue.',
    trait: `Holds up to ${maxFocus} Focus, to charge a greater Smite.`,
    skill: {
      name: 'Smite',
      cost,
      text: `Spend all Focus: for each, deal your Strength and block ${blockPerFocus}. Add the weapon.`,
      use(bout): void {
        const charge = cost + bout.hero.focus;
        bout.hero.focus = 0;
        bout.block += blockPerFocus * charge;
        bout.strike('skill', bout.swing() + bout.strength * (charge - 1));
      },
    },
  })),

  jackie: define<Calling>((counterPercent = 50, kick = 6) => ({
    name: 'Jackie Chan',
    art: JACKIE_ART,
    health: 45,
    strength: 10,
    weaponName: 'Jump Kick',
    weapon: { min: 2, max: 6 },
    guard: { min: 7, max: 12 },
    maxFocus: 3,
    pitch: 'Counters blows. Dragon Kick sends a foe to the back of the queue.',
    trait: `Defend counters for ${counterPercent}% of the damage it blocks.`,
    onBlow(bout, blocked): void {
      const counter = Math.ceil((blocked * counterPercent) / 100);
      if (bout.move === 'defend' && counter > 0) bout.hit(bout.front, counter, 'counter');
    },
    skill: {
      name: 'Dragon Kick',
      cost: 2,
      text: `Attack for ${kick} more. The foe loses its blow and goes to the back.`,
      use(bout): void {
        bout.strike('skill', bout.swing() + kick);
        bout.shoved = true;
      },
    },
  })),
};
