import { GIFT_ART } from '../../../art/places.ts';
import { relics } from '../content/catalog.ts';
import { forMaxHealth, type Scene, stockOffers } from './offers.ts';

const GOLD = 40;
const PRICE_OF_RARE = 6;

/** The scene that opens every run, in which the hero picks one gift. */
export const GIFT: Scene = {
  id: 'gift',
  name: 'A Parting Gift',
  art: GIFT_ART,
  story: '"Others have gone this way, and I kept what came back. Take one thing, and do better with it."',
  stock: (run) => [...run.drawMoves(1), ...run.drawRelics('common', 1), ...run.drawRelics('rare', 1)],
  offers: (run, stock) => [
    ...stockOffers(run, stock).map((offer) =>
      relics.find(offer.prize ?? '')?.rarity === 'rare' ? forMaxHealth(run, PRICE_OF_RARE, offer) : offer,
    ),
    { id: 'gold', label: 'A purse', text: `Gain ${GOLD} gold`, take: (taker): void => taker.earn(GOLD) },
  ],
};
