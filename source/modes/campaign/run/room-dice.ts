import type { Dice } from '../../../engine/dice.ts';
import { seededDice } from '../../../engine/seeded-dice.ts';
import { type Deal, PIPS } from '../battle/dice.ts';
import type { RegionId } from '../content/regions.ts';
import type { CampaignKnown } from './state.ts';

type Whereabouts = Pick<CampaignKnown, 'run' | 'trail'>;

/** A roll that follows from the seed and the room alone, so that all who come here meet the same luck. */
export function roomRoll({ run, trail }: Whereabouts, what: string, min: number, max: number): number {
  // The seed comes last, since a generator tells its keys apart best by how they begin.
  return seededDice('seedrandom', `${what}:${trail.length}:${trail.at(-1)}:${run.seed}`).dice(min, max);
}

/** The hero's dice in the room that they are in. */
export function roomDice(known: Whereabouts): Deal {
  return (index) => roomRoll(known, `die ${index}`, PIPS.min, PIPS.max);
}

/** Dice to draw an act with, which follow from the seed and its road alone. */
export function roadDice({ run }: Whereabouts, road: RegionId): Dice {
  return seededDice('seedrandom', `${road}:${run.seed}`).dice;
}
