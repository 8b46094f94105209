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

/** Where a room is being furnished. */
export interface RoomSite {
  readonly dice: Dice;
  readonly region: Region;
  readonly terms: Terms;
  /** Both counted from 0. */
  readonly act: number;
  readonly floor: number;
  /** The rooms of every floor before this one, and those of this floor so far. */
  readonly earlier: readonly MapRoom[];
  readonly beside: readonly MapRoom[];
}

/** The bots' rules of thumb for a kind of room, in points of health. */
export interface RoomWorth {
  /** For `greedy`: what it is worth at full health, and what each tenth of health missing adds. */
  readonly fresh: number;
  readonly hurt: number;
  /** For `planner`: what its reward is expected to save in each later fight. */
  readonly saving: number;
}

/** A kind of room. To add one, write a file like these and list it in index.ts. */
export interface RoomKind {
  readonly id: string;
  readonly mark: Room['mark'];
  readonly name: string;
  /** What it gives, for the map. */
  readonly text: string;
  /** How many of it are in the deck that each floor of an act is dealt from. */
  readonly perFloor: readonly number[];
  /** The scenes that it can hold. */
  readonly scenes?: readonly Scene[];
  /** The hero can rest here, for `terms.rest`. */
  readonly restful?: boolean;
  worth(hero: Hero): RoomWorth;
  furnish(site: RoomSite): Contents;
  /** What winning its fight gives at once, and the prizes to choose from. */
  spoils?(run: Run): string[];
}

export function ranked({ monsters }: Region, rank: Monster['rank']): string[] {
  return monsters.flatMap((monster) => (monster.rank === rank ? [monster.id] : []));
}

/** Monsters to stand behind a leader, with a supporter or two among them. */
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
