// How stored games are checked. This is apart from `MODES`, so that the coach's threads load no schema.
import * as v from 'valibot';
import type { ModeId } from '../game-setup.ts';
import { adventureSchema } from './adventure/schema.ts';
import { REGION_IDS } from './campaign/content/regions.ts';
import { kitId, twistIds } from './campaign/stored/parts.ts';
import { campaignSchema } from './campaign/stored/schema.ts';
import { masherSchema } from './masher/schema.ts';
import { puzzleSchema } from './puzzle/schema.ts';
import type { ModeSchema } from './schema.ts';

export const SCHEMAS: Record<ModeId, ModeSchema> = {
  campaign: campaignSchema,
  masher: masherSchema,
  adventure: adventureSchema,
  puzzle: puzzleSchema,
};

interface IdSchemas {
  readonly kit: v.GenericSchema<string>;
  readonly twists: v.GenericSchema<readonly string[]>;
  readonly region: v.GenericSchema<string>;
}

/** Checks for the ids that a game stores outside its state: in its setup, its standing and its ghost. */
export const ID_SCHEMAS: IdSchemas = { kit: kitId, twists: twistIds, region: v.picklist(REGION_IDS) };
