import * as v from 'valibot';
import { PHASE_NAMES } from './runes.ts';
import { event } from './schemas/event.ts';
import { known } from './schemas/known.ts';
import { list, rune } from './schemas/parts.ts';
import type { CampaignSecret } from './state.ts';

const secret: v.GenericSchema<CampaignSecret> = v.object({
  runes: list(rune, PHASE_NAMES.length, PHASE_NAMES.length),
});

/** Replay files come from strangers. Whatever passes these is safe to show and to play on from. */
export const campaignSchema = { known, secret, event };
