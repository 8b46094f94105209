import { at, type Dice, type Range } from '../../../engine/dice.ts';
import { eachOutcome } from '../../../engine/outcomes.ts';
import { type Certainty, certainty, type Preview } from '../../../engine/view.ts';
import { type Battle, type CampaignKnown, frontOf, heroOf } from '../state.ts';
import type { Action } from './actions.ts';
import { Bout } from './bout.ts';
import { exchange } from './exchange.ts';

interface Forecast extends Preview {
  /** The change in the hero's Focus. */
  readonly focus: Range;
}

/** Plays the real exchange with every roll and every rune it could meet, so it cannot be wrong. */
export function forecast(known: CampaignKnown, battle: Battle, action: Action): Forecast {
  const bouts: Bout[] = [];
  eachOutcome(
    (dice) => rehearse(known, battle, action, dice),
    (bout) => bouts.push(bout),
  );
  return {
    deal: spread(bouts.map((bout) => frontOf(battle).health - bout.front.health)),
    take: spread(bouts.map((bout) => bout.wounds)),
    kills: howSure(bouts.map((bout) => bout.front.health <= 0)),
    fatal: howSure(bouts.map((bout) => bout.death !== null)),
    focus: spread(bouts.map((bout) => bout.hero.focus - heroOf(known).focus)),
  };
}

/** One way that an exchange could go, judged only from what is known. */
export function rehearse(known: CampaignKnown, battle: Battle, action: Action, dice: Dice): Bout {
  const runes = known.suspects.map((suspects, phase) =>
    at(suspects, action.move === 'guess' && action.phase === phase ? dice(0, suspects.length - 1) : 0),
  );
  const bout = new Bout({ known, secret: { runes } }, battle, dice);
  exchange(bout, action);
  return bout;
}

function spread(values: readonly number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}

function howSure(cases: readonly boolean[]): Certainty {
  return certainty(cases.every(Boolean), cases.some(Boolean));
}
