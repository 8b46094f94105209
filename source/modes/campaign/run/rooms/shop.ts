import { SHOP_ART } from '../../../../art/places.ts';
import { SHOP_ICON } from '../../../../art/rooms.ts';
import { healing, type Offer, type Scene, upgradeOffer } from '../offers.ts';
import type { Run } from '../run.ts';
import { inLastAct, SAME_STOCK, SERVICES, sharpening, sold, wares } from '../trade.ts';
import type { RoomKind } from './room.ts';

const MEAL = 15;
/** The most wares that a shop stocks, so that the wares, the services and Leave each get a digit key. */
const SHELVES = 5;

function stockOf(run: Run): string[] {
  const last = inLastAct(run);
  return [
    ...run.drawMoves(last ? 0 : 1),
    ...run.drawCharms(1),
    ...run.drawRelics('common', 1),
    ...run.drawRelics('rare', 1),
    ...run.drawRelics('boss', last ? 1 : 0),
    ...run.drawPotions(1),
  ];
}

/** The shop's services. Each can be bought repeatedly, so the hero always has something to spend gold on. */
function services(run: Run): Offer[] {
  return [
    run.upgradable.length > 0
      ? sold(run, SERVICES.upgrade, { ...upgradeOffer(run), ...SAME_STOCK })
      : sharpening(run),
    sold(run, SERVICES.meal, { ...healing(run, 'meal', 'A hot meal', MEAL), ...SAME_STOCK }),
    sold(run, SERVICES.restock, { id: 'restock', label: 'Restock', text: 'New wares', leaves: stockOf }),
  ];
}

const SCENE: Scene = {
  id: 'shop',
  name: 'Shop',
  art: SHOP_ART,
  story: '"All of it fell off someone braver. Look as long as you like, and buy as much as you can."',
  stock: stockOf,
  isShop: () => true,
  offers: (run, stock) => [
    { id: 'leave', label: 'Leave', text: '' },
    ...wares(run, stock),
    // A shop saved under older rules may have more wares, which leaves no digit keys for the services.
    ...(stock.length > SHELVES ? [] : services(run)),
  ],
};

export const SHOP: RoomKind = {
  id: 'shop',
  mark: { name: 'shop', tone: 'warn', icon: SHOP_ICON },
  name: 'Shop',
  text: 'Buy moves, charms, relics, potions or a meal.',
  perFloor: [0, 0, 0, 1, 0, 1],
  scenes: [SCENE],
  worth: ({ gold }) => ({
    fresh: gold / 15,
    hurt: Math.min(0.6, gold / 100),
    saving: Math.min(4, gold / 45),
  }),
  furnish: () => ({ monsters: [], scene: SCENE.id }),
};
