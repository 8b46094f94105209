import type { Dice, Range } from '../engine/dice.ts';
import { eachOutcome } from '../engine/outcomes.ts';
import { certainty, type Preview } from '../engine/view.ts';

export interface Exchange {
  readonly deal: number;
  readonly take: number;
  readonly kills: boolean;
  readonly fatal: boolean;
}

/** Previews an action by playing it through the real rules on every possible roll. */
export function foresee(play: (dice: Dice) => Exchange): Preview {
  const exchanges: Exchange[] = [];
  eachOutcome(play, (exchange) => exchanges.push(exchange));
  const span = (field: 'deal' | 'take'): Range => {
    const amounts = exchanges.map((exchange) => exchange[field]);
    return { min: Math.min(...amounts), max: Math.max(...amounts) };
  };
  const odds = (field: 'kills' | 'fatal'): Preview['kills'] =>
    certainty(
      exchanges.every((exchange) => exchange[field]),
      exchanges.some((exchange) => exchange[field]),
    );
  return { deal: span('deal'), take: span('take'), kills: odds('kills'), fatal: odds('fatal') };
}
