import type { Dice } from '../../engine/dice.ts';
import type { Offer } from '../../modes/campaign/run/offers.ts';
import { Run } from '../../modes/campaign/run/run.ts';
import type { CampaignKnown } from '../../modes/campaign/run/state.ts';

const SAMPLES = 2;

/**
 * Repeatable dice for a bot's trials, so that the same position always gets the same advice. `spread`, from 0
 * to 1, sets where in its range the first roll falls.
 */
export function imaginaryDice(seed: number, spread: number, onRoll: () => void): Dice {
  let state = seed;
  let first = true;
  return (min, max) => {
    onRoll();
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const share = first ? spread : (state >>> 0) / 2 ** 32;
    first = false;
    return min + Math.floor(share * (max - min + 1));
  };
}

/** The mean worth of the run after accepting an offer. An offer that rolls dice is tried `SAMPLES` times. */
export function worthOfOffer(known: CampaignKnown, offer: Offer, worth: (after: Run) => number): number {
  let total = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    let rolled = false;
    const run = Run.imagined(
      known,
      imaginaryDice(sample + 1, (sample + 0.5) / SAMPLES, () => {
        rolled = true;
      }),
    );
    offer.take?.(run);
    if (!rolled) return worth(run);
    total += worth(run);
  }
  return total / SAMPLES;
}
