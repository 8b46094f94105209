import { CAMP_ART } from '../../../../art/places.ts';
import { CAMP_ICON } from '../../../../art/rooms.ts';
import { healing, type Offer, type Scene, upgradeOffer } from '../offers.ts';
import { inLastAct, sharpening, wares } from '../trade.ts';
import type { RoomKind } from './room.ts';

const TRAINING = 1;

const SCENE: Scene = {
  id: 'camp',
  name: 'Camp',
  art: CAMP_ART,
  story: 'A fire, a dry spot and a few quiet hours. There is time for one thing before dawn.',
  // Camps in the last act also sell wares, so that the hero can spend their gold before the final boss.
  stock: (run) =>
    inLastAct(run) ? [...run.drawRelics('boss', 1), ...run.drawCharms(1), ...run.drawPotions(1)] : [],
  isShop: (stock) => stock.length > 0,
  offers(run, stock): Offer[] {
    const { rest } = run.terms;
    return [
      ...(rest > 0 ? [healing(run, 'rest', 'Rest', Math.round((run.hero.maxHealth * rest) / 100))] : []),
      {
        id: 'train',
        label: 'Train',
        text: `+${TRAINING} Strength`,
        take: (taker): void => taker.change('strength', TRAINING),
      },
      upgradeOffer(run),
      ...(stock.length > 0 ? [...wares(run, stock), sharpening(run)] : []),
    ];
  },
};

export const CAMP: RoomKind = {
  id: 'camp',
  mark: { name: 'camp', tone: 'good', icon: CAMP_ICON },
  name: 'Camp',
  text: 'Rest, train or upgrade a move. Camps in The Castle also have a shop.',
  perFloor: [0, 0, 0, 1, 0, 1],
  scenes: [SCENE],
  restful: true,
  worth: () => ({ fresh: 3, hurt: 0.8, saving: 1.2 }),
  furnish: () => ({ monsters: [], scene: SCENE.id }),
};
