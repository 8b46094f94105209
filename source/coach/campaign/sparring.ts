import { at } from '../../engine/lists.ts';
import { pierce } from '../../modes/campaign/battle/damage.ts';
import { begin } from '../../modes/campaign/battle/round.ts';
import type { Hero } from '../../modes/campaign/battle/state.ts';
import { fightOn } from '../../modes/campaign/run/battles.ts';
import { actStart } from '../../modes/campaign/run/map.ts';
import type { CampaignKnown, MapRoom } from '../../modes/campaign/run/state.ts';
import { playOut } from './search.ts';
import { scorerFor, USUAL_STAKES } from './tactics.ts';

/** How many of the act's fights a build is tried in, its boss among them. */
const SAMPLE = 8;
const WIDTH = 2;
/** Sparring is at this many times the hero's health, so that each fight is seen through. */
const STAMINA = 4;

const scorer = scorerFor(USUAL_STAKES);
/** By map, so that it goes when the act does. */
const remembered = new WeakMap<object, Map<string, number>>();

/** All that a fight's course depends on. */
function buildKey({ strength, weapon, guard, moves, relics }: Hero): string {
  return `${strength} ${weapon.min} ${guard.min} ${moves} ${relics}`;
}

/** The health that a room's fight would cost this hero, less what it pays, found by playing it. */
export function tollOf(known: CampaignKnown, hero: Hero, room: MapRoom, floor: number): number {
  const tolls = remembered.get(known.map) ?? new Map<string, number>();
  remembered.set(known.map, tolls);
  const key = `${floor} ${room.lane} ${buildKey(hero)}`;
  const toll = tolls.get(key) ?? spar(known, hero, room, floor);
  tolls.set(key, toll);
  return toll;
}

function spar(known: CampaignKnown, hero: Hero, room: MapRoom, floor: number): number {
  // There is room to heal, and one fight in three is at half health, for the relics that care.
  const health = STAMINA * 50;
  const maxHealth = Math.round(health * ((floor + room.lane) % 3 === 0 ? 2 : 1.3));
  const fresh = { ...hero, health, maxHealth, focus: 0, gold: 0, potions: [] };
  const end = playOut(begin(fightOn(known, fresh, floor), room.monsters), scorer, WIDTH);
  return health - end.hero.health - USUAL_STAKES.gold * end.hero.gold;
}

/** What an ordinary fight of this act costs this hero, on average. The same fights are used for every build. */
export function usualToll(known: CampaignKnown, hero: Hero): number {
  const first = actStart(known.map);
  const fights = known.map
    .slice(first)
    .flatMap(({ rooms }, index) =>
      rooms.flatMap((room) => (room.scene === null ? [{ room, floor: first + index }] : [])),
    );
  let total = 0;
  for (let index = 0; index < SAMPLE; index++) {
    const { room, floor } = at(fights, -1 - Math.floor((index * fights.length) / SAMPLE));
    total += tollOf(known, hero, room, floor);
  }
  return total / SAMPLE;
}

/** The health that a hero gets back by cheating death, found by killing them until they stay dead. */
export function spareHealth(known: CampaignKnown, hero: Hero): number {
  const fight = fightOn(known, hero, 0);
  let spare = 0;
  for (let lives = 0; lives <= hero.relics.length && !fight.death; lives++) {
    pierce(fight, fight.hero, 1000 * hero.maxHealth, fight.move);
    spare += Math.max(0, fight.hero.health);
  }
  return spare;
}
