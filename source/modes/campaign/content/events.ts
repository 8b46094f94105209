import { CAMP_ART } from '../../../art/places.ts';
import { CHEST_ART, FORGE_ART, LIBRARY_ART, PEDLAR_ART, SHRINE_ART, WELL_ART } from '../../../art/scenes.ts';
import { rangeText, roll } from '../../../engine/dice.ts';
import type { Art } from '../../../engine/view.ts';
import type { Journey } from '../journey.ts';
import type { Hero } from '../state.ts';
import { BASICS } from './basics.ts';
import { define, idsOf } from './table.ts';

export interface Offer {
  /** The choice that takes it. */
  readonly id: string;
  readonly label: string;
  readonly text: string;
  /** Left out when anyone may take it. Every scene has one such offer. */
  allows?(hero: Hero): boolean;
  take(journey: Journey): void;
}

export interface Scene {
  readonly name: string;
  readonly art: Art;
  readonly story: string;
  readonly offers: readonly Offer[];
}

/** An offer paid for in health, and never made to a hero whom it would kill. */
function costing(health: number, offer: Offer): Offer {
  return {
    ...offer,
    text: `${offer.text}, lose ${health} health`,
    allows: (hero): boolean => hero.health > health,
    take(journey): void {
      journey.pay(health);
      offer.take(journey);
    },
  };
}

function healing(id: string, label: string, health: number): Offer {
  return { id, label, text: `Heal ${health}`, take: (journey): void => journey.heal(health) };
}

const LEAVE: Offer = { id: 'leave', label: 'Walk on', text: 'Nothing ventured', take(): void {} };

export const EVENTS = {
  shrine: define<Scene>((strength = 2) => ({
    name: 'Blood Shrine',
    art: SHRINE_ART,
    story: 'The idol has two hands. One is open in blessing. The other holds out a bowl, and a knife.',
    offers: [
      costing(9, {
        id: 'bleed',
        label: 'Fill the bowl',
        text: `+${strength} Strength`,
        take: (journey): void => journey.change('strength', strength),
      }),
      healing('pray', 'Pray', 6),
    ],
  })),
  chest: define<Scene>((trap = { min: 2, max: 14 }) => ({
    name: 'Trapped Chest',
    art: CHEST_ART,
    story: 'Something hums inside. The last to try the lock is still here, and his pack is still full.',
    offers: [
      {
        id: 'force',
        label: 'Force the lock',
        text: `A rare relic, lose ${rangeText(trap)} health`,
        allows: (hero): boolean => hero.health > trap.max,
        take(journey): void {
          journey.pay(roll(journey.dice, trap, 'rewards'));
          journey.findRelic('rare');
        },
      },
      {
        id: 'search',
        label: 'Search the pack',
        text: 'A potion',
        allows: (hero): boolean => hero.potions.length < BASICS.beltSize,
        take: (journey): void => journey.findPotion(),
      },
      LEAVE,
    ],
  })),
  well: define<Scene>((health = 20, maxHealth = 4) => ({
    name: 'Whispering Well',
    art: WELL_ART,
    story:
      'The black water closes wounds, and keeps a little of whoever drinks. Far down, a voice is counting.',
    offers: [
      {
        id: 'drink',
        label: 'Drink',
        text: `Heal ${health}, -${maxHealth} maximum health`,
        take(journey): void {
          journey.change('maxHealth', -maxHealth);
          journey.heal(health);
        },
      },
      {
        id: 'listen',
        label: 'Listen',
        text: 'A clue to a rune',
        take: (journey): void => journey.learnClues(1),
      },
    ],
  })),
  pedlar: define<Scene>((maxHealth = 4) => ({
    name: 'Hooded Pedlar',
    art: PEDLAR_ART,
    story: '"No coin, friend. I deal in bottles, trinkets and years. You have some of each to spare?"',
    offers: [
      {
        id: 'barter',
        label: 'Trade a potion',
        text: 'A relic, for your oldest potion',
        allows: (hero): boolean => hero.potions.length > 0,
        take(journey): void {
          journey.tradePotion();
          journey.findRelic('common');
        },
      },
      {
        id: 'pawn',
        label: 'Trade a year',
        text: `Fill your belt with potions, -${maxHealth} maximum health`,
        allows: (hero): boolean => hero.potions.length < BASICS.beltSize,
        take(journey): void {
          journey.change('maxHealth', -maxHealth);
          while (journey.hasBeltRoom) journey.findPotion();
        },
      },
      LEAVE,
    ],
  })),
  forge: define<Scene>((damage = 2, block = 1) => ({
    name: 'Abandoned Forge',
    art: FORGE_ART,
    story: 'The coals have heat for one job. The tongs are gone, so it will have to be bare hands.',
    offers: [
      costing(7, {
        id: 'temper',
        label: 'Temper your weapon',
        text: `Your weapon deals ${damage} more`,
        take: (journey): void => journey.change('weapon', damage),
      }),
      costing(4, {
        id: 'rivet',
        label: 'Rivet your guard',
        text: `Defend blocks ${block} more`,
        take: (journey): void => journey.change('guard', block),
      }),
      healing('warm', 'Warm yourself', 4),
    ],
  })),
  library: define<Scene>((clues = 3) => ({
    name: 'Lost Library',
    art: LIBRARY_ART,
    story:
      "The Wizard's old schoolbooks, with his runes in the margins. The pages bite. The armchair does not.",
    offers: [
      costing(6, {
        id: 'study',
        label: 'Study the margins',
        text: `${clues} clues to the runes`,
        take: (journey): void => journey.learnClues(clues),
      }),
      healing('doze', 'Doze in the chair', 7),
    ],
  })),
};

export type EventId = keyof typeof EVENTS;
export const EVENT_IDS: readonly EventId[] = idsOf(EVENTS);

/** A camp at which a rest heals `rest`. */
export function camp(rest: number, strength = 1): Scene {
  return {
    name: 'Camp',
    art: CAMP_ART,
    story: 'A fire, a dry spot and a few quiet hours. There is time for one thing before dawn.',
    offers: [
      healing('rest', 'Rest', rest),
      {
        id: 'train',
        label: 'Train',
        text: `+${strength} Strength`,
        take: (journey): void => journey.change('strength', strength),
      },
    ],
  };
}
