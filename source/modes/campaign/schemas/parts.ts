import * as v from 'valibot';
import type { Range } from '../../../engine/dice.ts';
import { HERO_IDS, MAX_DIFFICULTY } from '../../../engine/mode.ts';
import { RESULT, whole } from '../../schema.ts';
import { EVENT_IDS } from '../content/events.ts';
import { MONSTER_IDS } from '../content/monsters/index.ts';
import { POTION_IDS } from '../content/potions.ts';
import { REGIONS } from '../content/regions.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { idsOf } from '../content/table.ts';
import { RUNES } from '../runes.ts';
import { type Death, type Hero, MOVES, type Run, type Saga, type Tally } from '../state.ts';

// Bounds are far beyond anything that the rules produce, so that stored games outlive a rebalance.
const LIMIT = 1_000_000;
/** A preview plays out every roll of two ranges, so their width is what could make it slow. */
const WIDEST_RANGE = 30;
const LONGEST_SEED = 100_000;
export const MOST_FLOORS = 12;

export function list<Item>(
  item: v.GenericSchema<Item>,
  min: number,
  max: number,
): v.GenericSchema<readonly Item[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

export function distinct<Item>(items: readonly Item[]): boolean {
  return new Set(items).size === items.length;
}

export const count = whole(0, LIMIT);
export const positive = whole(1, LIMIT);
export const amount = whole(-LIMIT, LIMIT);
export const difficulty = whole(0, MAX_DIFFICULTY);
export const floorNumber = whole(1, MOST_FLOORS);
export const rune = whole(1, RUNES.length);

export const heroId = v.picklist(HERO_IDS);
export const monsterId = v.picklist(MONSTER_IDS);
export const relicId = v.picklist(RELIC_IDS);
export const potionId = v.picklist(POTION_IDS);
export const eventId = v.picklist(EVENT_IDS);
export const regionId = v.picklist(idsOf(REGIONS));

export const move = v.picklist(MOVES);
export const killer = v.picklist([...MONSTER_IDS, 'venom']);
export const monsters = list(monsterId, 1, 12);

export const range: v.GenericSchema<Range> = v.pipe(
  v.object({ min: count, max: count }),
  v.check(({ min, max }) => min <= max && max - min <= WIDEST_RANGE, 'Not a range that dice could roll'),
);

export const run: v.GenericSchema<Run> = v.object({
  seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED), v.regex(/^-?\d+$/)),
  difficulty,
  daily: v.boolean(),
});

export const hero: v.GenericSchema<Hero> = v.pipe(
  v.object({
    id: heroId,
    health: amount,
    maxHealth: positive,
    strength: count,
    weapon: range,
    guard: range,
    focus: count,
    maxFocus: whole(1, 12),
    relics: list(relicId, 0, 64),
    potions: list(potionId, 0, 9),
  }),
  v.check(
    ({ health, maxHealth, focus, maxFocus, relics }) =>
      health <= maxHealth && focus <= maxFocus && distinct(relics),
    'The hero has more than a hero can hold',
  ),
);

export const tally: v.GenericSchema<Tally> = v.object({ turns: count, kills: count, bestMash: count });

export const death: v.GenericSchema<Death | null> = v.nullable(
  v.object({ by: killer, damage: count, health: amount, escape: v.nullable(move) }),
);

export const saga: v.GenericSchema<Saga> = v.object({
  result: RESULT,
  run,
  hero,
  tally,
  road: regionId,
  floor: floorNumber,
  floors: floorNumber,
  death,
  score: count,
});
