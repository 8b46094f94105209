import type { Dice } from '../../../engine/dice.ts';
import { seededDice } from '../../../engine/seeded-dice.ts';
import { type Deal, PIPS } from '../battle/dice.ts';
import type { RegionId } from '../content/regions.ts';
import type { CampaignKnown } from './state.ts';

type Whereabouts = Pick<CampaignKnown, 'run' | 'trail'>;

/** A roll that depends only on the seed, the room and `what`, so every player gets the same luck there. */
export function roomRoll({ run, trail }: Whereabouts, what: string, min: number, max: number): number {
  // The seed goes last, because the generator tells keys apart best when they differ near the start.
  return seededDice('seedrandom', `${what}:${trail.length}:${trail.at(-1)}:${run.seed}`).dice(min, max);
}

/** The source of the hero's dice for the fight in the current room. */
export function roomDice(known: Whereabouts): Deal {
  return (index) => roomRoll(known, `die ${index}`, PIPS.min, PIPS.max);
}

/** The dice that generate an act's map. They depend only on the seed and the region chosen. */
export function roadDice({ run }: Whereabouts, road: RegionId): Dice {
  return seededDice('seedrandom', `${road}:${run.seed}`).dice;
}
