import * as ART from '../../../art/scenes.ts';
import { rangeText } from '../../../engine/dice.ts';
import type { Lock } from '../../../engine/facts/lock.ts';
import { baseOf, nameOf, relics } from '../content/catalog.ts';
import type { Relic } from '../content/define.ts';
import type { Stat } from '../content/run-hooks.ts';
import { relicPool } from './draws.ts';
import {
  forGold,
  forHealth,
  forMaxHealth,
  healing,
  LEAVE,
  type Offer,
  type Scene,
  slotOffers,
  stockOffers,
  upgradeOffer,
} from './offers.ts';
import type { Run } from './run.ts';

function event(id: string, build: () => Omit<Scene, 'id'>): Scene {
  return { id, ...build() };
}

/** Makes a lock with its own wording, for an offer that no standard kind of lock explains. */
function because(text: string): Lock {
  return { kind: 'own-rule', text };
}

function gold(id: string, label: string, amount: number): Offer {
  return { id, label, text: `Gain ${amount} gold`, take: (run): void => run.earn(amount) };
}

const STAT_WORDS: Readonly<Record<Stat, string>> = {
  maxHealth: 'maximum health',
  strength: 'Strength',
  weapon: 'weapon damage',
  guard: 'guard',
};

function raising(id: string, label: string, stat: Stat, amount: number): Offer {
  return { id, label, text: `+${amount} ${STAT_WORDS[stat]}`, take: (run): void => run.change(stat, amount) };
}

function clues({ runes }: Run, id: string, label: string, count: number): Offer {
  const offer = { id, label, take: (run: Run): void => run.learnClues(count) };
  if (runes.cluesLeft === 0)
    return { ...offer, text: 'Nothing new', empty: because('no clue is left to learn') };
  const many = `${runes.cluesLeft < count ? 'Up to ' : ''}${count} clues`;
  return { ...offer, text: `${count === 1 ? 'A clue' : many} to the Wizard's runes` };
}

function someRelic({ hero }: Run, id: string, label: string, rarity: Relic['rarity']): Offer {
  const lockedBy = relicPool(hero, rarity).length > 0 ? undefined : because(`you have every ${rarity} relic`);
  return { id, label, text: `A ${rarity} relic`, lockedBy, take: (run): void => run.findRelic(rarity) };
}

function potions({ hasBeltRoom }: Run, id: string, label: string, count: number): Offer {
  return {
    id,
    label,
    text: count === 1 ? 'A random potion' : `Up to ${count} random potions`,
    lockedBy: hasBeltRoom ? undefined : { kind: 'belt-full' },
    take(run): void {
      for (let left = count; left > 0; left--) run.findPotion();
    },
  };
}

/**
 * Makes an offer cost a potion. The first by id is taken, so the order they were found in does not matter.
 */
function forPotion({ hero }: Run, offer: Offer): Offer {
  const [potion] = hero.potions.toSorted();
  if (!potion) return { ...offer, lockedBy: because('needs a potion') };
  return {
    ...offer,
    text: `${offer.text}, for your ${nameOf(potion)}`,
    take(run): void {
      run.lose(potion);
      offer.take?.(run);
    },
  };
}

/** Makes an offer cost a move, and asks which one. The hero's own skill cannot be given up. */
function forMove(run: Run, offer: Offer): Offer {
  const offers = slotOffers(run, [...run.hero.moves.keys()].slice(1), offer.id, (taker, slot) => {
    taker.lose(taker.hero.moves[slot] ?? '');
    offer.take?.(taker);
  });
  const text = `${offer.text}, for one of your moves`;
  if (offers.length === 0) return { ...offer, text, lockedBy: because('needs a move to spare') };
  return { ...offer, text, question: { prompt: 'Which move do you give up?', offers } };
}

/** The scenes that an event room can hold. Every price is shown before it is paid, and no price can kill. */
export const EVENTS: readonly Scene[] = [
  event('shrine', () => ({
    name: 'Blood Shrine',
    art: ART.SHRINE_ART,
    story: 'The idol has two hands. One is open in blessing. The other holds out a bowl, and a knife.',
    offers: (run) => [
      forHealth(run, 16, raising('bleed', 'Fill the bowl', 'strength', 2)),
      healing(run, 'pray', 'Pray', 8),
    ],
  })),
  event('chest', (trap = { min: 4, max: 16 }) => ({
    name: 'Trapped Chest',
    art: ART.CHEST_ART,
    story: 'Something hums inside. The last thief to try the lock is still here, and his pack is still full.',
    offers: (run) => [
      {
        ...someRelic(run, 'force', 'Force the lock', 'rare'),
        text: `A rare relic, lose ${rangeText(trap)} health`,
        ...(run.hero.health <= trap.max && { lockedBy: { kind: 'needs-health', amount: trap.max } }),
        take(taker): void {
          taker.bleed(taker.roll(trap));
          taker.findRelic('rare');
        },
      },
      potions(run, 'search', 'Search the pack', 1),
      LEAVE,
    ],
  })),
  event('well', () => ({
    name: 'Whispering Well',
    art: ART.WELL_ART,
    story:
      'The black water closes wounds, and keeps a little of whoever drinks. Far down, a voice is counting.',
    offers: (run) => [
      forMaxHealth(run, 1, healing(run, 'drink', 'Drink', 30, 1)),
      clues(run, 'listen', 'Listen', 1),
    ],
  })),
  event('pedlar', () => ({
    name: 'Hooded Trader',
    art: ART.PEDLAR_ART,
    story: '"No coin, friend. I deal in bottles, trinkets and years. You have some of each to spare?"',
    offers: (run) => [
      forPotion(run, someRelic(run, 'barter', 'Trade a potion', 'common')),
      forMaxHealth(run, 3, potions(run, 'pawn', 'Trade a year', 3)),
      LEAVE,
    ],
  })),
  event('forge', () => ({
    name: 'Abandoned Forge',
    art: ART.FORGE_ART,
    story: 'The coals have heat for one job. The tongs are gone, so it will have to be bare hands.',
    offers: (run) => [
      forHealth(run, 8, raising('temper', 'Temper your weapon', 'weapon', 2)),
      forHealth(run, 4, raising('rivet', 'Rivet your guard', 'guard', 2)),
      healing(run, 'warm', 'Warm yourself', 6),
    ],
  })),
  event('library', () => ({
    name: 'Lost Library',
    art: ART.LIBRARY_ART,
    story:
      "The Wizard's old schoolbooks have his runes in the margins. The pages bite. The armchair does not.",
    offers: (run) => [
      forHealth(run, 8, clues(run, 'study', 'Study the margins', 4)),
      healing(run, 'doze', 'Doze in the chair', 9),
    ],
  })),
  event('gambler', (stake = 25, blood = 8) => ({
    name: 'Goblin Gambler',
    art: ART.GAMBLER_ART,
    story:
      '"Pay first, and then we roll," says the goblin. "Half the time you win a relic. Win or lose, I keep what you paid."',
    offers(run): Offer[] {
      const wager = (id: string, label: string, rarity: Relic['rarity']): Offer => ({
        ...someRelic(run, id, label, rarity),
        text: `A 50% chance of a ${rarity} relic`,
        take(taker): void {
          if (taker.roll({ min: 0, max: 1 }) === 1) taker.findRelic(rarity);
          else taker.events.push({ type: 'wager-lost' });
        },
      });
      return [
        forGold(run, stake, wager('coin', 'Bet gold', 'rare')),
        forHealth(run, blood, wager('blood', 'Bet health', 'rare')),
        LEAVE,
      ];
    },
  })),
  event('fountain', () => ({
    name: 'Clear Fountain',
    art: ART.FOUNTAIN_ART,
    story: 'The water is clean, for once, and coins lie at the bottom. Reaching for them will cloud it.',
    offers: (run) => [
      healing(run, 'bathe', 'Bathe', 14),
      gold('dredge', 'Take the coins', 30),
      potions(run, 'bottle', 'Fill a bottle', 1),
    ],
  })),
  event('master', () => ({
    name: 'Old Master',
    art: ART.MASTER_ART,
    story: '"I can show you something new, or show you what you have been doing wrong. The second hurts."',
    stock: (run) => run.drawMoves(2).map((id) => `${baseOf(id)}+`),
    offers: (run, stock) => [
      ...stockOffers(run, stock),
      forHealth(run, 6, upgradeOffer(run, 'Be corrected')),
      LEAVE,
    ],
  })),
  event('altar', () => ({
    name: 'Hungry Altar',
    art: ART.ALTAR_ART,
    story: 'The altar wants one of your moves. It pays well, and you will not remember what you gave.',
    offers: (run) => [
      forMove(run, someRelic(run, 'forget', 'Forget, for power', 'rare')),
      forMove(run, raising('unlearn', 'Forget, for life', 'maxHealth', 12)),
      LEAVE,
    ],
  })),
  event('cage', () => ({
    name: 'Hanging Cage',
    art: ART.CAGE_ART,
    story:
      'The Wizard has caged his last clerk, who knows his secrets. The bars are hot, and the lock takes coins.',
    offers: (run) => [
      forHealth(run, 7, gold('bend', 'Bend the bars', 50)),
      forGold(run, 15, clues(run, 'bail', 'Feed the lock', 4)),
      clues(run, 'chat', 'Just chat', 1),
    ],
  })),
  event('mushrooms', (health = { min: 0, max: 12 }) => ({
    name: 'Fairy Ring',
    art: ART.MUSHROOMS_ART,
    story:
      'Some mushrooms are red, some are white, and one is looking at you. Nobody wrote down which are safe.',
    offers: (run) => [
      forMaxHealth(run, 4, raising('red', 'Eat a red one', 'strength', 2)),
      {
        id: 'white',
        label: 'Eat a white one',
        text: `+${rangeText(health)} maximum health`,
        take: (taker): void => taker.change('maxHealth', taker.roll(health)),
      },
      potions(run, 'pick', 'Pick some for later', 1),
    ],
  })),
  event('tomb', () => ({
    name: "Hero's Tomb",
    art: ART.TOMB_ART,
    story:
      'Another hero came this far. You may have what she carried, if you will carry a little of her death.',
    stock: (run) => run.drawRelics('rare', 2),
    offers: (run, stock) => [
      ...stockOffers(run, stock).map((offer) => forMaxHealth(run, 8, offer)),
      healing(run, 'mourn', 'Pay your respects', 10),
    ],
  })),
  event('ferry', () => ({
    name: 'Silent Ferry',
    art: ART.FERRY_ART,
    story:
      'The ferryman holds out a hand. The boat has a bed in it. The water has things in it, some of them shiny.',
    offers: (run) => [
      forGold(run, 20, healing(run, 'ride', 'Sleep on the boat', 30)),
      forHealth(run, 9, someRelic(run, 'swim', 'Swim across', 'common')),
      LEAVE,
    ],
  })),
  event('mirror', () => ({
    name: 'Dark Mirror',
    art: ART.MIRROR_ART,
    story:
      'Your reflection has had better luck than you, and is willing to trade. It knows which relic it wants.',
    stock: (run) => run.drawRelics('rare', 2),
    offers(run, stock): Offer[] {
      // A relic with a one-time effect on pickup cannot be traded, because that effect cannot be undone.
      const price = run.hero.relics.toSorted().find((id) => !relics.get(id).gain);
      const trade = (offer: Offer): Offer => ({
        ...offer,
        text: price ? `For your ${nameOf(price)}` : '',
        lockedBy: price ? offer.lockedBy : because('you have no relic that it wants'),
        take(taker): void {
          if (price) taker.lose(price);
          offer.take?.(taker);
        },
      });
      return [...stockOffers(run, stock).map(trade), LEAVE];
    },
  })),
  event('alchemist', () => ({
    name: 'Stray Alchemist',
    art: ART.ALCHEMIST_ART,
    story:
      '"One free sample. Or hand me a bottle of yours, and I will boil it down into something that lasts."',
    stock: (run) => run.drawPotions(2),
    offers: (run, stock) => [
      ...stockOffers(run, stock),
      forPotion(run, raising('distil', 'Boil one down', 'maxHealth', 7)),
      LEAVE,
    ],
  })),
  event('bridge', () => ({
    name: 'Toll Bridge',
    art: ART.BRIDGE_ART,
    story:
      'The keeper is large, and so is his strongbox. He respects a paying guest, and gives them lessons.',
    offers: (run) => [
      forGold(run, 20, upgradeOffer(run, 'Pay the toll')),
      forHealth(run, 12, gold('rob', 'Fight him for the box', 70)),
      { ...LEAVE, label: 'Go the long way' },
    ],
  })),
  event('oracle', () => ({
    name: 'Roadside Oracle',
    art: ART.ORACLE_ART,
    story:
      '"I see three numbers, and a tall fire. The numbers are cheap. Seeing the blows coming costs extra."',
    offers: (run) => [
      clues(run, 'ask', 'Ask for a hint', 2),
      forGold(run, 25, clues(run, 'reading', 'Buy a full reading', 7)),
      forGold(run, 20, raising('foresee', 'Learn to flinch early', 'guard', 3)),
    ],
  })),
  event('battlefield', () => ({
    name: 'Old Battlefield',
    art: ART.BATTLEFIELD_ART,
    story:
      'The crows have had the best of it. The deeper you go, the more is left, and the more of it moves.',
    offers: (run) => [
      gold('edge', 'Search the edge', 18),
      forHealth(run, 8, someRelic(run, 'middle', 'Search the middle', 'common')),
      forHealth(run, 16, someRelic(run, 'banner', 'Go for the banner', 'rare')),
    ],
  })),
  event('beehive', () => ({
    name: 'Wild Hive',
    art: ART.BEEHIVE_ART,
    story: 'Honey drips within reach. The royal jelly is further in, behind everyone who lives there.',
    offers: (run) => [
      healing(run, 'honey', 'Catch the drips', 16),
      forHealth(run, 19, raising('jelly', 'Reach right in', 'maxHealth', 6)),
    ],
  })),
  event('vein', (fortune = 90, blunting = 1) => ({
    name: 'Gold Vein',
    art: ART.VEIN_ART,
    story:
      'There is a fortune in this wall, and you have nothing to dig with but your weapon and your hands.',
    offers: (run) => [
      {
        id: 'hack',
        label: 'Use your weapon',
        text: `Gain ${fortune} gold, -${blunting} weapon damage`,
        lockedBy: run.hero.weapon < blunting ? because('your weapon is too blunt') : undefined,
        take(taker): void {
          taker.earn(fortune);
          taker.change('weapon', -blunting);
        },
      },
      forHealth(run, 5, gold('claw', 'Use your hands', 40)),
      LEAVE,
    ],
  })),
  event('cauldron', () => ({
    name: "Witch's Cauldron",
    art: ART.CAULDRON_ART,
    story: 'The witch is out. The recipe on the lid says: "Add one habit. Stir. Get a better habit."',
    offers(run): Offer[] {
      const stir: Offer = {
        id: 'stir',
        label: 'Stir in a habit',
        text: `An upgraded move${run.hasBeltRoom ? ' and a potion' : ''}`,
        take(taker): void {
          for (const id of taker.drawMoves(1)) taker.gain(`${baseOf(id)}+`);
          taker.findPotion();
        },
      };
      return [forMove(run, stir), healing(run, 'taste', 'Just have some soup', 9)];
    },
  })),
  event('armoury', () => ({
    name: 'Looted Armoury',
    art: ART.ARMOURY_ART,
    story: 'Three racks still have something on them. The rotten floor will let you reach only one.',
    stock: (run) => run.drawMoves(1),
    offers: (run, stock) => [
      raising('blade', 'The weapon rack', 'weapon', 1),
      raising('shield', 'The shield rack', 'guard', 2),
      ...stockOffers(run, stock),
    ],
  })),
  event('hound', () => ({
    name: 'Stray Hound',
    art: ART.HOUND_ART,
    story:
      'The hound has something in its mouth, and a bad leg. Pay for a splint, and it will drop its prize.',
    stock: (run) => run.drawRelics('common', 1),
    offers: (run, stock) => [
      ...stockOffers(run, stock).map((offer) => forGold(run, 25, offer)),
      potions(run, 'follow', 'Follow it home', 2),
      healing(run, 'sit', 'Sit with it', 6),
    ],
  })),
];
