import { CAMP_ART } from '../../../../art/places.ts';
import { healing, type Offer, type Scene, upgradeOffer } from '../offers.ts';
import type { RoomKind } from './room.ts';

const TRAINING = 1;

const SCENE: Scene = {
  id: 'camp',
  name: 'Camp',
  art: CAMP_ART,
  story: 'A fire, a dry spot and a few quiet hours. There is time for one thing before dawn.',
  offers(run): Offer[] {
    return [
      healing(run, 'rest', 'Rest', Math.round((run.hero.maxHealth * run.terms.rest) / 100)),
      {
        id: 'train',
        label: 'Train',
        text: `+${TRAINING} Strength`,
        take: (taker): void => taker.change('strength', TRAINING),
      },
      upgradeOffer(run),
    ];
  },
};

export const CAMP: RoomKind = {
  id: 'camp',
  mark: { letter: 'C', name: 'camp', tone: 'good' },
  name: 'Camp',
  text: 'Rest, train or upgrade a move.',
  perFloor: [0, 0, 0, 1, 0, 2],
  scenes: [SCENE],
  restful: true,
  worth: () => ({ fresh: 3, hurt: 0.8, saving: 1.2 }),
  furnish: () => ({ monsters: [], scene: SCENE.id }),
};
