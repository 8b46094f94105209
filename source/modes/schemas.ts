// How stored games are checked. This is apart from `MODES`, so that the coach's threads load no schema.
import * as v from 'valibot';
import type { ModeId } from '../game-setup.ts';
import /* defer */ * as adventure from './adventure/schema.ts';
import /* defer */ * as regions from './campaign/content/regions.ts';
import { kitId, twistIds } from './campaign/stored/parts.ts';
import /* defer */ * as campaign from './campaign/stored/schema.ts';
import /* defer */ * as masher from './masher/schema.ts';
import /* defer */ * as puzzle from './puzzle/schema.ts';
import type { ModeSchema } from './schema.ts';

export const SCHEMAS: Readonly<Record<ModeId, ModeSchema>> = {
  get campaign(): ModeSchema {
    return campaign.campaignSchema;
  },
  get masher(): ModeSchema {
    return masher.masherSchema;
  },
  get adventure(): ModeSchema {
    return adventure.adventureSchema;
  },
  get puzzle(): ModeSchema {
    return puzzle.puzzleSchema;
  },
};

interface IdSchemas {
  readonly kit: v.GenericSchema<string>;
  readonly twists: v.GenericSchema<readonly string[]>;
  readonly region: v.GenericSchema<string>;
}

/** Checks for the ids that a game stores outside its state: in its setup, its standing and its ghost. */
export const ID_SCHEMAS: IdSchemas = {
  kit: kitId,
  twists: twistIds,
  region: v.lazy(() => v.picklist(regions.REGION_IDS)),
};
