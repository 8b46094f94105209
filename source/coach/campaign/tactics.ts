import { legalMoves } from '../../modes/campaign/battle/actions.ts';
import type { Fight } from '../../modes/campaign/battle/fight.ts';
import type { Move } from '../../modes/campaign/battle/records.ts';
import { after } from '../../modes/campaign/battle/round.ts';
import { roadsAfter } from '../../modes/campaign/run/map.ts';
import type { CampaignKnown } from '../../modes/campaign/run/state.ts';
import { type Stakes, score, type Weights } from './score.ts';
import { casesOf, type Effort, type Plan, plan, riskOf, type Scorer } from './search.ts';
import tuned from './tuned.json' with { type: 'json' };

export const WEIGHTS: Weights = tuned.weights;
export const USUAL_STAKES: Stakes = { potion: 13, gold: 0.12 };
export const NO_STAKES: Stakes = { potion: 0.01, gold: 0 };
const EFFORT: Effort = { depth: 7, width: 6 };

/** An act ends with a boss, whose fall heals the hero. In the last fight there is nothing to save anything for. */
export function stakesOf({ map, trail }: CampaignKnown): Stakes {
  if (trail.length < map.length) return USUAL_STAKES;
  return roadsAfter(map).length === 0 ? NO_STAKES : { ...USUAL_STAKES, heals: true };
}

export function scorerFor(stakes: Stakes, weights = WEIGHTS): Scorer {
  return (fight) => score(fight, weights, stakes);
}

export function best<Item>(items: readonly Item[], value: (item: Item) => number): Item {
  return items
    .map((item) => ({ item, worth: value(item) }))
    .reduce((top, one) => (one.worth > top.worth ? one : top)).item;
}

/** `planner`'s view of every legal move. */
export function planMoves(fight: Fight, stakes: Stakes): Plan[] {
  return plan(fight, scorerFor(stakes), EFFORT);
}

/**
 * `greedy`'s move: whichever leaves the best-looking position, with no looking ahead. A quick move
 * costs no turn, so it comes first if it leaves things better than they stand.
 */
export function greedyMove(fight: Fight, scorer: Scorer): Move {
  const valued = legalMoves(fight).map((move) => ({
    move,
    value: casesOf(fight, move).reduce((sum, { fight: from, chance }) => {
      const average = scorer(after(from, move));
      return sum + chance * (average + riskOf(from, move, average, scorer));
    }, 0),
  }));
  const now = scorer(fight);
  const gains = valued.filter(({ move, value }) => move.quick && value > now);
  return best(gains.length > 0 ? gains : valued.filter(({ move }) => !move.quick), ({ value }) => value).move;
}
