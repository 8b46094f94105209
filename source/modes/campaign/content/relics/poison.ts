import * as ART from '../../../../art/relics/poison.ts';
import { behind, inView, isFoe } from '../../battle/queue.ts';
import { type Relic, relic } from '../define.ts';
import { POISON, SHIELD } from '../statuses.ts';

export const POISON_RELICS: readonly Relic[] = [
  relic('viper-fang', (poison = 1) => ({
    name: 'Viper Fang',
    art: ART.VIPER_FANG_ART,
    rarity: 'rare',
    build: 'poison',
    text: `Each hit of your moves gives ${poison} Poison.`,
    on: {
      hit(fight, _self, { kind, target }): void {
        if (kind === 'move') fight.give(target, POISON, poison);
      },
    },
  })),
  relic('plague-censer', () => ({
    name: 'Plague Censer',
    art: ART.PLAGUE_CENSER_ART,
    rarity: 'common',
    build: 'poison',
    text: 'When a poisoned monster dies, the monster behind it gets all its Poison.',
    on: {
      fell(fight, _self, { target }): void {
        const next = behind(fight, target);
        if (next) fight.give(next, POISON, target.count(POISON));
      },
    },
  })),
  relic('witchs-ladle', (overkill = 6) => ({
    name: "Witch's Ladle",
    art: ART.WITCHS_LADLE_ART,
    rarity: 'common',
    build: 'poison',
    text: `A mash also gives 1 Poison for every ${overkill} damage that it deals.`,
    on: {
      hit(fight, _self, { kind, target, amount }): void {
        if (kind === 'mash') fight.give(target, POISON, Math.ceil(amount / overkill));
      },
    },
  })),
  relic('toad-skin', (most = 2) => ({
    name: 'Toad Skin',
    art: ART.TOAD_SKIN_ART,
    rarity: 'common',
    build: 'poison',
    text: `A monster deals 1 less damage to you for each Poison that it has, up to ${most}.`,
    on: {
      taking(_fight, _self, hit): void {
        hit.amount = Math.max(0, hit.amount - Math.min(most, hit.source?.count(POISON) ?? 0));
      },
    },
  })),
  relic('nightshade', (more = 1) => ({
    name: 'Nightshade',
    art: ART.NIGHTSHADE_ART,
    rarity: 'rare',
    build: 'poison',
    text: `Whenever a monster gets Poison, it gets ${more} more.`,
    on: {
      giving(_fight, _self, gift): void {
        if (gift.status === POISON && isFoe(gift.unit)) gift.amount += more;
      },
    },
  })),
  relic('corpse-flower', (focus = 1, shield = 3) => ({
    name: 'Corpse Flower',
    art: ART.CORPSE_FLOWER_ART,
    rarity: 'common',
    build: 'poison',
    text: `Gain ${focus} Focus and ${shield} Shield when a poisoned monster dies.`,
    on: {
      fell(fight, self, { target }): void {
        if (target.count(POISON) === 0) return;
        fight.gainFocus(focus, self.rule);
        fight.give(fight.hero, SHIELD, shield);
      },
    },
  })),
  relic('spore-cloak', (poison = 1) => ({
    name: 'Spore Cloak',
    art: ART.SPORE_CLOAK_ART,
    rarity: 'common',
    build: 'poison',
    text: `Defend gives ${poison} Poison to every monster in view behind the front.`,
    on: {
      played(fight, _self, move): void {
        if (move.kind === 'defend') for (const foe of inView(fight).slice(1)) fight.give(foe, POISON, poison);
      },
    },
  })),
];
