import { at } from '../../engine/lists.ts';
import { legalMove, legalMoves } from '../../modes/campaign/battle/actions.ts';
import { BAD_LUCK, type Fight } from '../../modes/campaign/battle/fight.ts';
import { LIMITS } from '../../modes/campaign/battle/limits.ts';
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
/** The coach explains its advice from the best line, so it searches to the end. A bot needs only the move. */
export const COACH_EFFORT: Effort = { depth: 7, width: 6 };
export const BOT_EFFORT: Effort = { ...COACH_EFFORT, stopsWhenDecided: true };

/**
 * What is at stake in the current fight. Beating a boss heals the hero fully, and in the run's last fight
 * potions and gold are not worth saving.
 */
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

/** The `planner` bot's plan and worth for every legal move. A potion that would be wasted is marked down. */
export function planMoves(fight: Fight, stakes: Stakes, effort = COACH_EFFORT): Plan[] {
  const plans = plan(fight, scorerFor(stakes), effort);
  const waste = plans.map((one) => needlessWaste(fight, one));
  const otherwise = Math.max(...plans.flatMap(({ value }, index) => (waste[index] === 0 ? value : [])));
  return plans.map((one, index) => {
    const wasted = at(waste, index);
    return wasted > 0 ? { ...one, value: Math.min(one.value, otherwise - wasted) } : one;
  });
}

/**
 * The healing that a potion would waste if it were drunk now, when it could as well wait. The search uses a
 * potion only as its first move, so by itself it would drink at once for a danger that is turns away.
 */
function needlessWaste(fight: Fight, { move, line }: Plan): number {
  if (move.kind !== 'potion') return 0;
  const drunk = at(line, 0).fight;
  const roomy = fight.asSeen();
  roomy.hero.maxHealth = LIMITS.health;
  const wasted = after(roomy, move).hero.health - drunk.hero.health;
  const cures = drunk.hero.effects.length < fight.hero.effects.length;
  if (wasted <= 0 || cures || drunk.won) return 0;

  // The potion can wait if the rest of the turn is safe without it, and the fight goes on to another turn.
  let sober = fight.asSeen();
  for (const node of line.slice(1)) {
    const next = legalMove(sober, node.move.choice);
    if (!next) return 0;
    sober = after(sober, next, BAD_LUCK);
    if (sober.death || sober.won) return 0;
    if (sober.round > fight.round) break;
  }
  return wasted;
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
