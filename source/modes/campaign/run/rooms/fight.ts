import { FIGHT_ICON, HOARD_ICON } from '../../../../art/rooms.ts';
import { pick } from '../../../../engine/dice.ts';
import { at } from '../../../../engine/lists.ts';
import { BASICS } from '../../battle/basics.ts';
import type { Contents } from '../state.ts';
import { followers, type RoomKind, type RoomSite, ranked } from './room.ts';

const GOLD = 5;

function ordinaryQueue(site: RoomSite): Contents {
  const { dice, region, floor, beside } = site;
  // Each fight on a floor gets a different front monster, so that the choice between them matters.
  const fresh = ranked(region, 'fighter').filter((id) => !beside.some(({ monsters }) => monsters[0] === id));
  const leader = pick(dice, fresh, 'map');
  return { monsters: [leader, ...followers(site, at(region.queues, floor) - 1, leader)], scene: null };
}

export const FIGHT: RoomKind = {
  id: 'fight',
  mark: { name: 'fight', tone: 'plain', icon: FIGHT_ICON },
  name: 'Fight',
  text: 'Win it for a new move, or for a charm once your slots are full.',
  perFloor: [2, 1, 2, 1, 1],
  worth: ({ moves }) =>
    moves.length < BASICS.slots
      ? { fresh: 6, hurt: -0.7, saving: 2.4 }
      : { fresh: 5, hurt: -0.7, saving: 1.8 },
  furnish: ordinaryQueue,
  spoils(run): string[] {
    run.earn(GOLD);
    const { offers } = run.terms;
    const charms = run.hero.moves.length < BASICS.slots ? [] : run.drawCharms(Math.max(1, offers - 1));
    return [...run.drawMoves(offers - charms.length), ...charms];
  },
};

/** A hoard is an ordinary fight whose reward is a relic or a potion instead of a move. */
export const HOARD: RoomKind = {
  id: 'hoard',
  mark: { name: 'hoard', tone: 'accent', icon: HOARD_ICON },
  name: 'Hoard',
  text: 'A fight. Win it for a relic or a potion.',
  perFloor: [2, 2, 1, 0, 1],
  worth: () => ({ fresh: 5, hurt: -0.7, saving: 1.7 }),
  furnish: ordinaryQueue,
  spoils(run): string[] {
    run.earn(GOLD);
    const potions = run.drawPotions(run.hasBeltRoom ? 1 : 0);
    return [...run.drawRelics('common', run.terms.offers - potions.length), ...potions];
  },
};
