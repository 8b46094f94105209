import { BLADE_ART, FANG_ART, HEART_ART, RELIC_ART, RING_ART, SHIELD_ART } from '../../../art/items.ts';
import type { Relic } from './relics.ts';
import { define } from './table.ts';

/** Guarded by elites. */
export const RARE_RELICS = {
  'ring-of-strength': define<Relic>((strength = 2) => ({
    name: 'Ring of Strength',
    art: RING_ART,
    text: `+${strength} Strength.`,
    onGain: (journey): void => journey.change('strength', strength),
  })),
  'mashers-maul': define<Relic>((mash = 2) => ({
    name: "Masher's Maul",
    art: BLADE_ART,
    text: `Overkill hits the next monster ${mash} times as hard.`,
    mash,
  })),
  'mirror-shield': define<Relic>((percent = 50) => ({
    name: 'Mirror Shield',
    art: SHIELD_ART,
    text: `Block a blow in full to reflect ${percent}% of it.`,
    onBlow(bout, blocked, wound): void {
      const reflected = Math.ceil((blocked * percent) / 100);
      if (wound === 0 && reflected > 0) bout.hit(bout.front, reflected, 'mirror-shield');
    },
  })),
  'tower-shield': define<Relic>((block = 2, burden = 1) => ({
    name: 'Tower Shield',
    art: SHIELD_ART,
    text: `Defend blocks ${block} more. Attack blocks ${burden} less.`,
    onGain: (journey): void => journey.change('guard', block),
    block: (bout): number => (bout.move === 'attack' ? -burden : 0),
  })),
  'viper-fang': define<Relic>((poison = 1) => ({
    name: 'Viper Fang',
    art: FANG_ART,
    text: `Attack adds ${poison} poison, which bites every round.`,
    onStrike(bout, foe): void {
      if (bout.move === 'attack') foe.poison += poison;
    },
  })),
  'vampire-tooth': define<Relic>((health = 3) => ({
    name: 'Vampire Tooth',
    art: FANG_ART,
    text: `Heal ${health} when your skill kills a monster.`,
    onKill(bout): void {
      if (bout.move === 'skill') bout.heal(health, 'vampire-tooth');
    },
  })),
  'prayer-beads': define<Relic>((focus = 1) => ({
    name: 'Prayer Beads',
    art: RELIC_ART,
    text: `Start every fight with ${focus} more Focus.`,
    onStart: (bout): void => bout.gainFocus(focus, 'prayer-beads'),
  })),
  'phoenix-feather': define<Relic>((health = 6) => ({
    name: 'Phoenix Feather',
    art: HEART_ART,
    text: `Once, rise from death with ${health} health.`,
    onDeath(bout): void {
      bout.hero.health = 0;
      bout.heal(health, 'phoenix-feather');
      bout.loseRelic('phoenix-feather');
    },
  })),
};
