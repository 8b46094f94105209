import { at } from '../../engine/lists.ts';
import { dealPiercing } from '../../modes/campaign/battle/damage.ts';
import { begin } from '../../modes/campaign/battle/round.ts';
import { RUNE_NAMES, Runes } from '../../modes/campaign/battle/runes.ts';
import type { Hero } from '../../modes/campaign/battle/state.ts';
import { fightOn } from '../../modes/campaign/run/battles.ts';
import { actStart } from '../../modes/campaign/run/map.ts';
import type { CampaignKnown, MapRoom } from '../../modes/campaign/run/state.ts';
import { type Effort, playOut } from './search.ts';
import { scorerFor, USUAL_STAKES } from './tactics.ts';

/** How many of the act's fights a build is tried in, its boss among them. */
export const SAMPLE = 9;
/** A long fight is not played out: the score says what the rest of it would cost. */
const EFFORT: Effort = { depth: 9, width: 1 };
/** Enough health to see any fight through. What would save a hero from death is found by `spareHealth`. */
const STAMINA = 200;

const SPARRING_DICE = [3, 6, 1, 4, 4, 2, 5, 1, 3, 5, 6, 2] as const;

/** Clues are valued apart, so builds are compared as if the runes were known. */
const SOLVED = Runes.revealed(RUNE_NAMES.map(() => 1));

const scorer = scorerFor(USUAL_STAKES);
/** By map, so that it goes when the act does, and then by build and by room. */
const remembered = new WeakMap<object, Map<string, Map<MapRoom, number>>>();

/** The health that a room's fight would cost, less what it pays. */
export type FightCosts = (room: MapRoom, floor: number) => number;

/** What fights would cost this hero, found by playing each once. */
export function fightCostsOf(known: CampaignKnown, hero: Hero): FightCosts {
  const builds = remembered.get(known.map) ?? new Map<string, Map<MapRoom, number>>();
  remembered.set(known.map, builds);
  // All that a fight's course depends on.
  const build = `${hero.strength} ${hero.weapon} ${hero.guard} ${hero.moves} ${hero.relics} ${JSON.stringify(hero.charms)}`;
  const costs = builds.get(build) ?? new Map<MapRoom, number>();
  builds.set(build, costs);
  return (room, floor) => {
    const cost = costs.get(room) ?? spar(known, hero, room, floor);
    costs.set(room, cost);
    return cost;
  };
}

export function fightCost(known: CampaignKnown, hero: Hero, room: MapRoom, floor: number): number {
  return fightCostsOf(known, hero)(room, floor);
}

function spar(known: CampaignKnown, hero: Hero, room: MapRoom, floor: number): number {
  // There is room to heal, and one fight in three is at half health, for the relics that care.
  const health = STAMINA;
  const maxHealth = Math.round(health * ((floor + room.lane) % 3 === 0 ? 2 : 1.3));
  const fresh = { ...hero, health, maxHealth, focus: 0, gold: 0, potions: [] };
  const fight = fightOn({ ...known, ...SOLVED.known }, fresh, floor, room.monsters);
  // Every face comes up, and each room starts at another, so a build is tried on all sorts of dice.
  fight.deal = (index): number =>
    at(SPARRING_DICE, (index + 5 * floor + 3 * room.lane) % SPARRING_DICE.length);
  const untouched = scorer(fight);
  return untouched - scorer(playOut(begin(fight, room.monsters), scorer, EFFORT));
}

/** What an ordinary fight of this act costs this hero, on average. The same fights are used for every build. */
export function usualFightCost(known: CampaignKnown, hero: Hero, sample = SAMPLE): number {
  const costs = fightCostsOf(known, hero);
  const first = actStart(known.map);
  const fights = known.map
    .slice(first)
    .flatMap(({ rooms }, index) =>
      rooms.flatMap((room) => (room.scene === null ? [{ room, floor: first + index }] : [])),
    );
  let total = 0;
  for (let index = 0; index < sample; index++) {
    const { room, floor } = at(fights, -1 - Math.floor((index * fights.length) / sample));
    total += costs(room, floor);
  }
  return total / sample;
}

/** The health that a hero gets back by cheating death, found by killing them until they stay dead. */
export function spareHealth(known: CampaignKnown, hero: Hero): number {
  const fight = fightOn(known, hero, 0, []);
  let spare = 0;
  for (let lives = 0; lives <= hero.relics.length && !fight.death; lives++) {
    dealPiercing(fight, fight.hero, 1000 * hero.maxHealth, fight.move);
    spare += Math.max(0, fight.hero.health);
  }
  return spare;
}
