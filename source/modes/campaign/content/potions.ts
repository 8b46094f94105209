import { ELIXIR_ART, FIRE_FLASK_ART, POTION_ART, SMOKE_BOMB_ART } from '../../../art/items.ts';
import type { Art } from '../../../engine/view.ts';
import type { Bout } from '../battle/bout.ts';
import { define, idsOf } from './table.ts';

interface Potion {
  readonly name: string;
  readonly art: Art;
  readonly text: string;
  /** For the battle menu. */
  readonly brief: string;
  use(bout: Bout): void;
}

export const POTIONS = {
  'healing-potion': define<Potion>((health = 18) => ({
    name: 'Healing Potion',
    art: POTION_ART,
    text: `Heal ${health}, and cure venom.`,
    brief: `heal ${health}`,
    use(bout): void {
      bout.venom = 0;
      bout.heal(health);
    },
  })),
  'fire-flask': define<Potion>((damage = 15) => ({
    name: 'Fire Flask',
    art: FIRE_FLASK_ART,
    text: `Deal ${damage} to every monster in the queue.`,
    brief: `${damage} to every monster`,
    use(bout): void {
      // From the back, so that overkill finds each monster already burnt.
      for (const foe of bout.foes.toReversed()) bout.hit(foe, damage, 'fire-flask');
    },
  })),
  'smoke-bomb': define<Potion>((focus = 2) => ({
    name: 'Smoke Bomb',
    art: SMOKE_BOMB_ART,
    text: `The foe misses and goes to the back. +${focus} Focus.`,
    brief: `+${focus} Focus`,
    use(bout): void {
      bout.shoved = true;
      bout.gainFocus(focus);
    },
  })),
  elixir: define<Potion>((strength = 6) => ({
    name: 'Battle Elixir',
    art: ELIXIR_ART,
    text: `Full Focus, and +${strength} Strength for this fight.`,
    brief: `full Focus, +${strength} Str`,
    use(bout): void {
      bout.vigour += strength;
      bout.gainFocus(bout.hero.maxFocus);
    },
  })),
};

export type PotionId = keyof typeof POTIONS;
export const POTION_IDS: readonly PotionId[] = idsOf(POTIONS);
