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

/** How many of the act's fights, the boss included, are played in imagination to measure a build. */
export const SAMPLE = 9;
/** How much of each trial fight is played. If the fight lasts longer, the score estimates the rest. */
const EFFORT: Effort = { depth: 6, width: 1 };
/** The hero's health in a trial fight, enough to survive any. `spareHealth` values extra lives separately. */
const STAMINA = 200;

const SPARRING_DICE = [3, 6, 1, 4, 4, 2, 5, 1, 3, 5, 6, 2] as const;

/** Trial fights use known runes, because the worth of clues is counted separately from a build's. */
const SOLVED = Runes.revealed(RUNE_NAMES.map(() => 1));

const scorer = scorerFor(USUAL_STAKES);
/**
 * Caches the costs of fights by map, build and room. The map is a weak key, so an old act's costs are freed.
 */
const remembered = new WeakMap<object, Map<string, Map<MapRoom, number>>>();

/** Gives the health that a room's fight would cost, less the worth of what the hero gains during it. */
export type FightCosts = (room: MapRoom, floor: number) => number;

/** Estimates what fights would cost this hero, by playing each once in imagination and caching the result. */
export function fightCostsOf(known: CampaignKnown, hero: Hero): FightCosts {
  const builds = remembered.get(known.map) ?? new Map<string, Map<MapRoom, number>>();
  remembered.set(known.map, builds);
  // The cache key: the parts of the hero that can change during an act and that affect a trial fight.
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
  // The hero starts below full health so that healing counts. One fight in three starts at half health, so
  // that relics that need low health count too.
  const health = STAMINA;
  const maxHealth = Math.round(health * ((floor + room.lane) % 3 === 0 ? 2 : 1.3));
  const fresh = { ...hero, health, maxHealth, focus: 0, gold: 0, potions: [] };
  const fight = fightOn({ ...known, ...SOLVED.known }, fresh, floor, room.monsters);
  // The dice cycle through every face from a different start in each room, so a build meets all rolls.
  fight.deal = (index): number =>
    at(SPARRING_DICE, (index + 5 * floor + 3 * room.lane) % SPARRING_DICE.length);
  const untouched = scorer(fight);
  return untouched - scorer(playOut(begin(fight, room.monsters), scorer, EFFORT));
}

/** The average cost of this act's fights to a hero. Every build is measured on the same sample of fights. */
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

/**
 * The health that a hero's extra lives are worth, found by killing a copy of the hero until it stays dead.
 */
export function spareHealth(known: CampaignKnown, hero: Hero): number {
  const fight = fightOn(known, hero, 0, []);
  let spare = 0;
  for (let lives = 0; lives <= hero.relics.length && !fight.death; lives++) {
    dealPiercing(fight, fight.hero, 1000 * hero.maxHealth, fight.move);
    spare += Math.max(0, fight.hero.health);
  }
  return spare;
}
