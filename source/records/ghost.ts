import * as v from 'valibot';
import { REGION_IDS } from '../modes/campaign/content/regions.ts';
import { RESULT, whole } from '../modes/schema.ts';

const figure = whole(0, 1e9);

const FLOOR = v.object({
  region: v.picklist(REGION_IDS),
  lane: whole(0, 9),
  /** The id of its kind of room. */
  room: v.pipe(v.string(), v.regex(/^[a-z-]{1,20}$/)),
  /** On leaving it. */
  health: figure,
});

/**
 * All that a race tells of a run. It holds results and not choices, so a race that is saved keeps its
 * ghost under later rules. A game's header stores it.
 */
export const GHOST = v.object({
  /** Null for a run that was shared before its end. */
  result: v.nullable(RESULT),
  score: whole(-1e9, 1e9),
  place: v.pipe(v.string(), v.regex(/^[ -~]{1,60}$/)),
  health: figure,
  choices: figure,
  coached: v.boolean(),
  /** A campaign's. */
  floors: v.pipe(v.array(FLOOR), v.maxLength(40)),
  totals: v.optional(v.object({ turns: figure, kills: figure, bestMash: figure })),
  /** A puzzle's. */
  aids: v.optional(v.object({ tries: figure, hints: figure })),
});

export type Ghost = v.InferOutput<typeof GHOST>;
export type GhostFloor = v.InferOutput<typeof FLOOR>;
