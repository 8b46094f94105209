import * as v from 'valibot';
import { RESULT, whole } from '../modes/schema.ts';
import { ID_SCHEMAS } from '../modes/schemas.ts';

const figure = whole(0, 1e9);

/** A `Visit`, as a ghost stores it. */
const FLOOR = v.object({
  region: ID_SCHEMAS.region,
  lane: whole(0, 9),
  room: v.pipe(v.string(), v.regex(/^[a-z-]{1,20}$/)),
  health: figure,
});

/**
 * A ghost is the rival's run in a race, stored in the game's header. It holds results and not choices, so a
 * saved race keeps its ghost under later rules.
 */
export const GHOST = v.object({
  /** Null for a run that was shared before its end. */
  result: v.nullable(RESULT),
  score: whole(-1e9, 1e9),
  place: v.pipe(v.string(), v.regex(/^[ -~]{1,60}$/)),
  health: figure,
  choices: figure,
  coached: v.boolean(),
  /** The floors that the run entered. Only a campaign has floors and totals. */
  floors: v.pipe(v.array(FLOOR), v.maxLength(40)),
  totals: v.optional(v.object({ turns: figure, kills: figure, bestMash: figure })),
  /** The tries and hints that were used. Only a puzzle has them. */
  aids: v.optional(v.object({ tries: figure, hints: figure })),
});

export type Ghost = v.InferOutput<typeof GHOST>;
