import type { Dice } from './dice.ts';
import { AUTOMATIC, type Mode, type Step } from './mode.ts';

/** Follows a step with the automatic ones after it, until the player must choose or it is over. */
export function settle<Known, Secret, Event>(
  mode: Mode<Known, Secret, Event>,
  first: Step<Known, Secret, Event>,
  dice: Dice,
): Step<Known, Secret, Event>[] {
  const steps = [first];
  let last = first;
  while (!mode.result(last.known) && mode.choices(last.known).length === 0) {
    last = mode.step(last, AUTOMATIC, dice);
    steps.push(last);
  }
  return steps;
}
