import { SHOP_ART } from '../../../../art/places.ts';
import { isUpgraded, relics } from '../../content/catalog.ts';
import { forGold, type Offer, prizeKind, prizeOffer, type Scene } from '../offers.ts';
import type { Run } from '../run.ts';
import type { RoomKind } from './room.ts';

const PRICES = { move: 25, upgrade: 15, potion: 15, common: 40, rare: 65, boss: 150 } as const;
const MARK_UP_AN_ACT = 0.2;

function priceOf(id: string): number {
  const kind = prizeKind(id);
  if (kind === 'relic') return PRICES[relics.get(id).rarity];
  return PRICES[kind] + (isUpgraded(id) ? PRICES.upgrade : 0);
}

/** Later fights pay more, so later shops charge more. */
function markUp({ known }: Run): number {
  return 1 + MARK_UP_AN_ACT * (new Set(known.map.map(({ region }) => region)).size - 1);
}

const SCENE: Scene = {
  id: 'shop',
  name: 'Shop',
  art: SHOP_ART,
  story: '"All of it fell off someone braver. Look as long as you like, and buy as much as you can."',
  stock: (run) => [
    ...run.drawMoves(2),
    ...run.drawRelics('common', 2),
    ...run.drawRelics('rare', 1),
    ...run.drawPotions(2),
  ],
  offers: (run, stock) => [
    { id: 'leave', label: 'Leave', text: '' },
    ...stock.map((id, place): Offer => {
      // What is sold keeps its row, so that the other digits stay put.
      if (!id) return { id: `sold:${place}`, label: 'Sold', text: '', locked: 'gone' };
      const price = Math.round((priceOf(id) * run.terms.prices * markUp(run)) / 100);
      return forGold(run, price, { ...prizeOffer(run, id), sells: place });
    }),
  ],
};

export const SHOP: RoomKind = {
  id: 'shop',
  mark: { letter: '$', name: 'shop', tone: 'warn' },
  name: 'Shop',
  text: 'Spend your gold on moves, relics and potions.',
  perFloor: [0, 0, 0, 2],
  scenes: [SCENE],
  worth: ({ gold }) => ({ fresh: gold / 15, hurt: 0, saving: Math.min(3.5, gold / 35) }),
  furnish: () => ({ monsters: [], scene: SCENE.id }),
};
