import { at, type Dice, type Range } from '../../../engine/dice.ts';
import { type Certainty, certainty, type Preview } from '../../../engine/view.ts';
import { type Battle, type CampaignKnown, frontOf, heroOf } from '../state.ts';
import type { Action } from './actions.ts';
import { Bout } from './bout.ts';
import { exchange } from './exchange.ts';

export interface Forecast extends Preview {
  /** The change in the hero's Focus. */
  readonly focus: Range;
}

/** Plays the real exchange with every roll and every rune it could meet, so it cannot be wrong. */
export function forecast(known: CampaignKnown, battle: Battle, action: Action): Forecast {
  const bouts = everyRoll((dice) => rehearse(known, battle, action, dice));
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

/** Calls `play` once for each way the dice can fall, turning them over like an odometer. */
function everyRoll<Outcome>(play: (dice: Dice) => Outcome): Outcome[] {
  const outcomes: Outcome[] = [];
  const wheels: { value: number; max: number }[] = [];
  do {
    let next = 0;
    outcomes.push(
      play((min, max) => {
        if (next === wheels.length) wheels.push({ value: min, max });
        return at(wheels, next++).value;
      }),
    );
    wheels.length = wheels.findLastIndex(({ value, max }) => value < max) + 1;
    if (wheels.length > 0) at(wheels, -1).value++;
  } while (wheels.length > 0);
  return outcomes;
}

function spread(values: readonly number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}

function howSure(cases: readonly boolean[]): Certainty {
  return certainty(cases.every(Boolean), cases.some(Boolean));
}
