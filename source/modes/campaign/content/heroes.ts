import * as ART from '../../../art/heroes.ts';
import type { Art } from '../../../engine/view.ts';
import type { HeroId } from '../../../game-setup.ts';
import { dealDamage } from '../battle/damage.ts';
import type { Fight } from '../battle/fight.ts';
import type { Hit } from '../battle/hooks.ts';
import type { Hero } from '../battle/state.ts';
import { type Build, madeBy, type RunRule } from './define.ts';
import { POISON } from './statuses.ts';

/** The definition of a hero with their first kit. The record is also that kit's passive rule. */
export interface HeroRecord
  extends RunRule,
    Pick<Hero, 'health' | 'strength' | 'weapon' | 'guard' | 'maxFocus' | 'moves'> {
  readonly id: HeroId;
  readonly art: Art;
  /** A short description of the hero, for character select. */
  readonly pitch: string;
  /** The builds whose moves and relics this hero is offered. */
  readonly builds: readonly Build[];
  /** The id and name of the hero's first kit, and the build that the kit is meant for. */
  readonly firstKit: { readonly id: string; readonly name: string; readonly build: Build };
}

const rogue = (poison = 2): HeroRecord => ({
  id: 'rogue',
  name: 'Rogue',
  art: ART.ROGUE_ART,
  health: 82,
  strength: 10,
  weapon: 4,
  guard: 9,
  maxFocus: 3,
  moves: ['backstab', 'hook'],
  builds: ['poison', 'flurry', 'queue'],
  firstKit: { id: 'cutthroat', name: 'Cutthroat', build: 'poison' },
  pitch: 'Poisons a foe, then ends it with Backstab.',
  text: `Your Attack also gives ${poison} Poison.`,
  on: {
    hit(fight, _self, hit): void {
      if (madeBy(hit, fight.move, 'attack')) fight.give(hit.target, POISON, poison);
    },
  },
});

const paladin = (maxFocus = 4): HeroRecord => ({
  id: 'paladin',
  name: 'Paladin',
  art: ART.PALADIN_ART,
  health: 65,
  strength: 10,
  weapon: 4,
  guard: 10,
  maxFocus,
  moves: ['smite', 'challenge'],
  builds: ['mash', 'block', 'fire'],
  firstKit: { id: 'crusader', name: 'Crusader', build: 'mash' },
  pitch: 'Charges up a Smite that mashes through the whole queue.',
  text: `You can hold up to ${maxFocus} Focus, for a stronger Smite.`,
});

const jackie = (): HeroRecord => ({
  id: 'jackie',
  name: 'Jackie Chan',
  art: ART.JACKIE_ART,
  health: 78,
  strength: 10,
  weapon: 5,
  guard: 9,
  maxFocus: 3,
  moves: ['dragon-kick', 'vault'],
  builds: ['queue', 'block', 'flurry'],
  firstKit: { id: 'acrobat', name: 'Acrobat', build: 'queue' },
  pitch: 'Counters blows, and kicks foes to the back of the queue.',
  text: 'When you block a blow, the monster takes the damage that you blocked.',
  on: {
    hit(fight, self, { source, kind, blocked }): void {
      if (kind === 'blow' && source) dealDamage(fight, source, blocked, self.rule);
    },
  },
});

/**
 * The rule that all the Masher's kits share: kills heal the hero, and winning a fight does not. Fury is
 * subtracted from the healing, so that the hero cannot heal for ever on a monster's summoned helpers.
 */
export function bounty(size: (fight: Fight, kill: Hit) => number): Pick<RunRule, 'on' | 'terms'> {
  return {
    on: { fell: (fight, self, kill): void => fight.grow(size(fight, kill) - fight.fury, self.rule) },
    terms(terms): void {
      terms.recovery = 0;
    },
  };
}

const masher = (health = 3): HeroRecord => ({
  id: 'masher',
  name: 'The Masher',
  art: ART.MASHER_ART,
  health: 36,
  strength: 10,
  weapon: 4,
  guard: 10,
  maxFocus: 3,
  moves: ['clobber', 'shield-slam'],
  builds: ['block', 'dice', 'mash'],
  firstKit: { id: 'defender', name: 'Defender', build: 'block' },
  pitch: 'Starts frail, and grows on every kill.',
  text: `Each kill gives ${health} health minus Fury, even past your maximum. Wins do not heal.`,
  ...bounty(() => health),
});

export const HEROES: Readonly<Record<HeroId, HeroRecord>> = {
  rogue: rogue(),
  paladin: paladin(),
  jackie: jackie(),
  masher: masher(),
};
