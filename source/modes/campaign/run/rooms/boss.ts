import { BOSS_ICON } from '../../../../art/rooms.ts';
import { pick } from '../../../../engine/dice.ts';
import { at } from '../../../../engine/lists.ts';
import type { Monster } from '../../battle/records.ts';
import { monsters } from '../../content/catalog.ts';
import { ACTS, REGIONS, type Region } from '../../content/regions.ts';
import type { Contents } from '../state.ts';
import type { RoomKind } from './room.ts';

const GOLD = 30;

function bossesOf(region: Region): Monster[] {
  return region.monsters.filter(({ court }) => court);
}

/** The boss among a room's monsters. */
export function bossIn(contents: Contents): Monster | undefined {
  return contents.monsters.map(monsters.get).find(({ rank }) => rank === 'boss');
}

export const BOSS: RoomKind = {
  id: 'boss',
  mark: { name: 'boss', tone: 'magic', icon: BOSS_ICON },
  name: 'Boss',
  text: 'The end of the act. Win it for full health and a great relic with a price.',
  perFloor: [0, 0, 0, 0, 0, 0, 1],
  healsFully: true,
  // Every route ends at the boss, so bots have no choice to weigh.
  worth: () => ({ fresh: 0, hurt: 0, saving: 0 }),
  furnish({ dice, region, terms, act }): Contents {
    const { court = [] } = pick(dice, bossesOf(region), 'map');
    const firstActs = at(ACTS, 0).flatMap((road) => bossesOf(REGIONS[road]));
    const ally = terms.secondBoss && act === 1 ? [pick(dice, firstActs, 'map').id] : [];
    return { monsters: [...court, ...ally], scene: null };
  },
  spoils(run): string[] {
    run.earn(GOLD);
    return run.drawRelics('boss', run.terms.offers);
  },
};
