import type { Dice } from '../../../../engine/dice.ts';
import type { Room } from '../../../../engine/view.ts';
import type { Monster } from '../../battle/records.ts';
import type { Hero } from '../../battle/state.ts';
import type { Region } from '../../content/regions.ts';
import type { Terms } from '../../content/run-hooks.ts';
import { deal } from '../draws.ts';
import type { Scene } from '../offers.ts';
import type { Run } from '../run.ts';
import type { Contents, MapRoom } from '../state.ts';

/** What a kind of room is told about its place on the map when it picks its monsters or scene. */
export interface RoomSite {
  readonly dice: Dice;
  readonly region: Region;
  readonly terms: Terms;
  /** The act, and below it the floor within that act, both counted from 0. */
  readonly act: number;
  readonly floor: number;
  /** `earlier` has the rooms of all previous floors, and `beside` the rooms made so far on this floor. */
  readonly earlier: readonly MapRoom[];
  readonly beside: readonly MapRoom[];
}

/** The bots' rules of thumb for a kind of room, in points of health. */
export interface RoomWorth {
  /** For the `greedy` bot: the room is worth `fresh` at full health, plus `hurt` per tenth of health lost. */
  readonly fresh: number;
  readonly hurt: number;
  /** For the `planner` bot: the health that the room's reward is expected to save in each later fight. */
  readonly saving: number;
}

/** A kind of room. To add one, write a file like these and list it in index.ts. */
export interface RoomKind {
  readonly id: string;
  readonly mark: Room['mark'];
  readonly name: string;
  /** What the room gives the player, as the map describes it. */
  readonly text: string;
  /** For each floor of an act, how many rooms of this kind are in the deck that the floor is dealt from. */
  readonly perFloor: readonly number[];
  /** The scenes that a room of this kind can hold. */
  readonly scenes?: readonly Scene[];
  /** True if the hero can rest here, which heals `terms.rest` percent of maximum health. */
  readonly restful?: boolean;
  /** True if winning the room's fight heals the hero fully, in place of `terms.recovery`. */
  readonly healsFully?: boolean;
  worth(hero: Hero): RoomWorth;
  furnish(site: RoomSite): Contents;
  /** Gives the automatic rewards for winning the room's fight, and returns the prizes to choose from. */
  spoils?(run: Run): string[];
}

export function ranked({ monsters }: Region, rank: Monster['rank']): string[] {
  return monsters.flatMap((monster) => (monster.rank === rank ? [monster.id] : []));
}

/** Draws `count` monsters to stand behind a leader, with one or two supporters among them. */
export function followers({ dice, region }: RoomSite, count: number, leader: string): string[] {
  const supporters = deal(dice, ranked(region, 'supporter'), count > 2 ? 2 : 1, 'map');
  const fighters = ranked(region, 'fighter');
  const rest = deal(
    dice,
    [...fighters.filter((id) => id !== leader), ...fighters],
    count - supporters.length,
    'map',
  );
  return deal(dice, [...supporters, ...rest], count, 'map');
}
