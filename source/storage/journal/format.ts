import * as v from 'valibot';
import { STREAMS } from '../../engine/dice.ts';
import { fitsMars } from '../../engine/generators/mars.ts';
import {
  DICE_NAMES,
  HERO_IDS,
  LESSON_COUNT,
  MAX_DIFFICULTY,
  MAX_MONSTERS,
  MODE_IDS,
  PUZZLE_TURNS,
} from '../../game-setup.ts';
import { isAdventurer } from '../../modes/adventure/content.ts';
import { RESULT, whole } from '../../modes/schema.ts';
import { ID_SCHEMAS } from '../../modes/schemas.ts';
import { findKit } from '../../modes/start-options.ts';
import { GHOST } from '../../records/ghost.ts';
import { GAME_ID } from './ids.ts';

export const FORMAT = 'monster-masher-game';
export const VERSION = 1;

/** The most bytes in a file that is opened by its path. The player's own games have a far higher limit. */
export const SHARED_SIZE_LIMIT = 16 << 20;
export const OWN_SIZE_LIMIT = 500 << 20;
/** How deep a line's JSON may nest. */
export const DEPTH_LIMIT = 16;
/** The most fields or items in any part of a past revision's beat. */
export const WIDTH_LIMIT = 2000;
/**
 * The most random numbers that a stored game may have drawn. Resuming draws them all again, which at this limit
 * takes under a second.
 */
const DRAW_LIMIT = 5_000_000;
/**
 * A game with more draws cannot be continued, so that play never passes `DRAW_LIMIT`. The longest real game makes
 * a quarter as many.
 */
export const PLAYABLE_DRAWS = 4_000_000;

const count = whole(0, Number.MAX_SAFE_INTEGER);
const revision = whole(1, Number.MAX_SAFE_INTEGER);
const time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

const setup = v.pipe(
  v.object({
    mode: v.picklist(MODE_IDS),
    seed: v.pipe(v.string(), v.maxLength(1 << 17), v.regex(/^(?:0|-?[1-9]\d*)$/)),
    dice: v.picklist(DICE_NAMES),
    monsters: v.optional(whole(0, MAX_MONSTERS)),
    hero: v.optional(v.picklist(HERO_IDS)),
    kit: v.optional(ID_SCHEMAS.kit),
    twists: v.optional(ID_SCHEMAS.twists),
    difficulty: v.optional(whole(0, MAX_DIFFICULTY)),
    daily: v.optional(v.boolean()),
    turns: v.optional(whole(PUZZLE_TURNS.min, PUZZLE_TURNS.max)),
    suited: v.optional(v.boolean()),
    lesson: v.optional(whole(1, LESSON_COUNT)),
    streak: v.optional(count),
  }),
  v.check(({ dice, seed }) => dice !== 'mars' || !/^-?\d+$/.test(seed) || fitsMars(seed)),
  v.check(({ hero, kit }) => !hero || !kit || findKit(kit)?.hero === hero),
  v.check(({ mode, hero }) => mode !== 'adventure' || !hero || isAdventurer(hero)),
);

/** The two fields that every later format keeps, by which this release can tell that a file is too new for it. */
export const STAMP = v.object({ format: v.literal(FORMAT), version: count });

/** The first line of a stored game. */
export const HEADER = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  id: v.pipe(v.string(), v.regex(GAME_ID)),
  started: time,
  revision,
  setup,
  /** A practice game: the game that it was taken from, and the first turn that is its own. */
  practice: v.optional(v.object({ of: v.pipe(v.string(), v.regex(GAME_ID)), turn: count })),
  /** A race: the run that it is played against. A ghost that is not valid is ignored, and the game still opens. */
  ghost: v.fallback(v.optional(GHOST), undefined),
});

const discovered = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[\w:+.-]{1,80}$/))), v.maxLength(5000));
export const DISCOVERIES = v.object({ met: discovered, taken: discovered });

/** Each line after the header: a turn, or an amendment. The mode's own schema checks events, state and secret. */
export const ENTRY = v.object({
  turn: count,
  at: time,
  /** The revision of the rules that played this turn, if that is not the first. */
  revision: v.optional(revision),
  choice: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d:-]{1,64}$/))),
  beats: v.pipe(
    v.array(
      v.object({
        events: v.pipe(v.array(v.unknown()), v.maxLength(2000)),
        known: v.pipe(v.record(v.string(), v.unknown()), v.maxEntries(64)),
      }),
    ),
    v.minLength(1),
    v.maxLength(200),
  ),
  secret: v.unknown(),
  draws: v.record(v.picklist(['main', ...STREAMS]), whole(0, DRAW_LIMIT)),
  standing: v.object({
    result: v.optional(RESULT),
    hero: v.optional(v.picklist(HERO_IDS)),
    kit: v.optional(ID_SCHEMAS.kit),
    health: whole(-1e9, 1e9),
    score: whole(-1e9, 1e9),
    place: v.pipe(v.string(), v.regex(/^[ -~]{1,60}$/)),
    depth: count,
  }),
  /** True on a line that is no turn: it restates the turn before it, to change the marks below between two moves. */
  amends: v.optional(v.boolean()),
  /** Set once the player has had help: the coach, or a look ahead through another game on the same seed. */
  coached: v.optional(v.boolean()),
  /** Set while the coach is switched on, so that the game resumes with it on. */
  coachOn: v.optional(v.boolean()),
  /** The ghost of a race that was joined after the header was written. */
  ghost: v.fallback(v.optional(GHOST), undefined),
  /** Set once a daily counts for no record, because it is a later go or its time is up. */
  practice: v.optional(v.boolean()),
  /**
   * The ids that the compendium marks as met. They are validated only when used, since the state can supply them if
   * they are damaged.
   */
  discoveries: v.optional(v.unknown()),
});

export type Header = v.InferOutput<typeof HEADER>;
export type JournalEntry = v.InferOutput<typeof ENTRY>;
