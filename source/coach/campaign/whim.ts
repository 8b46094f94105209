import { type Dice, pick } from '../../engine/dice.ts';
import { campaign } from '../../modes/campaign/index.ts';
import type { CampaignKnown } from '../../modes/campaign/run/state.ts';

/** Picks a random legal choice. `kit:` choices are skipped, so simulations use first kits by default. */
export function whim(known: CampaignKnown, dice: Dice): string {
  return pick(
    dice,
    campaign.choices(known).filter((choice) => !choice.startsWith('kit:')),
  );
}
