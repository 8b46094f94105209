import { EVENT_ICON } from '../../../../art/rooms.ts';
import { pick } from '../../../../engine/dice.ts';
import { EVENTS } from '../events.ts';
import type { Contents } from '../state.ts';
import type { RoomKind } from './room.ts';

export const EVENT: RoomKind = {
  id: 'event',
  mark: { name: 'event', tone: 'magic', icon: EVENT_ICON },
  name: 'Event',
  text: 'A trade of some kind, with no fight. Its price is shown before you pay.',
  perFloor: [0, 2, 0, 1, 1],
  scenes: EVENTS,
  worth: () => ({ fresh: 3.5, hurt: 0, saving: 1.1 }),
  furnish({ dice, earlier, beside }): Contents {
    const fresh = EVENTS.filter(({ id }) => ![...earlier, ...beside].some(({ scene }) => scene === id));
    return { monsters: [], scene: pick(dice, fresh.length > 0 ? fresh : EVENTS, 'map').id };
  },
};
