import { JACKIE_ART, PALADIN_ART, ROGUE_ART } from '../../../art/heroes.ts';
import type { Art } from '../../../engine/view.ts';
import type { HeroId } from '../../../game-setup.ts';
import { dealDamage } from '../battle/damage.ts';
import type { Rule } from '../battle/records.ts';
import type { Hero } from '../battle/state.ts';
import { type Build, madeBy } from './define.ts';
import { POISON } from './statuses.ts';

export interface HeroRecord
  extends Rule,
    Pick<Hero, 'health' | 'strength' | 'weapon' | 'guard' | 'maxFocus' | 'moves'> {
  readonly id: HeroId;
  readonly art: Art;
  /** For character select. */
  readonly pitch: string;
  /** Its rewards come from these families. */
  readonly builds: readonly Build[];
}

const rogue = (poison = 2): HeroRecord => ({
  id: 'rogue',
  name: 'Rogue',
  art: ROGUE_ART,
  health: 82,
  strength: 10,
  weapon: 3,
  guard: 9,
  maxFocus: 3,
  moves: ['backstab', 'hook'],
  builds: ['poison', 'flurry', 'queue'],
  pitch: 'Poisons a foe, then ends it with Backstab.',
  text: `Attack adds ${poison} Poison.`,
  on: {
    hit(fight, _self, hit): void {
      if (madeBy(hit, fight.move, 'attack')) fight.give(hit.target, POISON, poison);
    },
  },
});

const paladin = (maxFocus = 4): HeroRecord => ({
  id: 'paladin',
  name: 'Paladin',
  art: PALADIN_ART,
  health: 51,
  strength: 10,
  weapon: 4,
  guard: 10,
  maxFocus,
  moves: ['smite', 'challenge'],
  builds: ['mash', 'block', 'fire'],
  pitch: 'Charges up a Smite that mashes through the whole queue.',
  text: `Holds up to ${maxFocus} Focus, to charge a greater Smite.`,
});

const jackie = (percent = 50): HeroRecord => ({
  id: 'jackie',
  name: 'Jackie Chan',
  art: JACKIE_ART,
  health: 58,
  strength: 10,
  weapon: 4,
  guard: 9,
  maxFocus: 3,
  moves: ['dragon-kick', 'vault'],
  builds: ['queue', 'block', 'flurry'],
  pitch: 'Counters blows, and kicks foes to the back of the queue.',
  text: `Counters each blow for ${percent}% of what he blocks.`,
  on: {
    hit(fight, self, { source, kind, blocked }): void {
      if (kind === 'blow' && source)
        dealDamage(fight, source, Math.floor((blocked * percent) / 100), self.rule);
    },
  },
});

export const HEROES: Readonly<Record<HeroId, HeroRecord>> = {
  rogue: rogue(),
  paladin: paladin(),
  jackie: jackie(),
};
