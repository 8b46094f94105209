import { ELITE_ICON } from '../../../../art/rooms.ts';
import { pick } from '../../../../engine/dice.ts';
import type { Contents } from '../state.ts';
import { followers, type RoomKind, ranked } from './room.ts';

const GOLD = 20;
const ESCORT = 2;

export const ELITE: RoomKind = {
  id: 'elite',
  mark: { name: 'elite', tone: 'bad', icon: ELITE_ICON },
  name: 'Elite',
  text: `Win it for a rare relic and ${GOLD} gold.`,
  perFloor: [0, 0, 2, 0, 2],
  worth: () => ({ fresh: 6, hurt: -2.5, saving: 2.8 }),
  furnish(site): Contents {
    const { dice, region, earlier, beside } = site;
    // All elite rooms on a floor share one elite, new to the run if possible, so no route meets it twice.
    const elites = ranked(region, 'elite');
    const fresh = elites.filter((id) => !earlier.some(({ monsters }) => monsters.includes(id)));
    const leader =
      elites.find((id) => beside.some(({ monsters }) => monsters.includes(id))) ??
      pick(dice, fresh.length > 0 ? fresh : elites, 'map');
    return { monsters: [leader, ...followers(site, ESCORT, leader)], scene: null };
  },
  spoils(run): string[] {
    run.earn(GOLD);
    return run.drawRelics('rare', run.terms.offers);
  },
};
