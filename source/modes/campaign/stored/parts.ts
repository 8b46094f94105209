import * as v from 'valibot';
import type { Range } from '../../../engine/dice.ts';
import { HERO_IDS } from '../../../game-setup.ts';
import { whole } from '../../schema.ts';
import { LIMITS } from '../battle/limits.ts';
import { KIT_IDS } from '../content/kits.ts';
import { TWIST_IDS } from '../content/twists.ts';

// The small schemas from which the campaign's and the puzzles' schemas are built.

/** The limit on a stored number that is only displayed, and never used in a calculation. */
const TOLD_LIMIT = 1_000_000_000;
/**
 * The widest range that a stored blow may have. A preview tries every roll, so a wide range would be slow.
 */
const WIDEST_RANGE = 60;

export function list<Input, Item>(
  item: v.GenericSchema<Input, Item>,
  min: number,
  max: number,
): v.GenericSchema<readonly Input[], readonly Item[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

export const count = whole(0, LIMITS.count);
export const positive = whole(1, LIMITS.count);
/** A schema for health, which is negative after a kill by the amount of overkill. */
export const health = whole(-LIMITS.damage, LIMITS.health);
export const maxHealth = whole(1, LIMITS.health);
export const stat = whole(0, LIMITS.stat);
export const figure = whole(0, TOLD_LIMIT);
export const amount = whole(-TOLD_LIMIT, TOLD_LIMIT);
export const lane = whole(0, 3);
export const rune = whole(1, 5);
export const runeIndex = whole(0, 2);
export const heroId = v.picklist(HERO_IDS);
export const kitId = v.picklist(KIT_IDS);
export const twistIds = v.pipe(
  list(v.picklist(TWIST_IDS), 0, TWIST_IDS.length),
  v.check((ids) => new Set(ids).size === ids.length, 'A twist is named twice'),
);
/**
 * A schema for a seed. It needs no limit on length, because the file's header holds the seed and limits it.
 */
export const seed = v.pipe(v.string(), v.regex(/^-?\d+$/));
export const suspects = list(list(rune, 1, 5), 3, 3);
export const secret = v.object({ runes: list(rune, 3, 3) });
export const totals = v.object({ turns: count, kills: count, bestMash: count });
export const clue = v.object({
  kind: v.picklist(['odd', 'even', 'above', 'below', 'exactly']),
  bound: whole(0, 5),
});
export const answer = v.picklist(['right', 'higher', 'lower']);

export const range: v.GenericSchema<Range> = v.pipe(
  v.object({ min: stat, max: stat }),
  v.check(({ min, max }) => min <= max && max - min <= WIDEST_RANGE, 'Not a range that dice could roll'),
);

/**
 * Wraps a schema so that an object that has passed is not checked again. This is for parts that seldom
 * change, such as the map, which many steps of a stored game share.
 */
export function checkedOnce<Part extends object>(schema: v.GenericSchema<Part>): v.GenericSchema<Part> {
  const sound = new WeakSet<object>();
  const known = v.custom<Part>(() => true);
  const unknown = v.pipe(
    schema,
    v.transform((part) => {
      sound.add(part);
      return part;
    }),
  );
  return v.lazy((input) => (input instanceof Object && sound.has(input) ? known : unknown));
}
