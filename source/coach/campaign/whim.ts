import { type Dice, pick } from '../../engine/dice.ts';
import { campaign } from '../../modes/campaign/index.ts';
import type { CampaignKnown } from '../../modes/campaign/run/state.ts';

/** Any legal choice but a kit, so that a simulation is of the usual starts unless it asks for another. */
export function whim(known: CampaignKnown, dice: Dice): string {
  return pick(
    dice,
    campaign.choices(known).filter((choice) => !choice.startsWith('kit:')),
  );
}
