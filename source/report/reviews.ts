import type { Review } from '../coach/review.ts';
import { SLIGHT_ESTIMATE } from '../coach/verdict.ts';
import { at } from '../engine/dice.ts';
import { knownAfter } from '../engine/game.ts';
import type { Recording } from '../engine/recording.ts';
import { MODES } from '../modes/index.ts';
import { counted } from '../text/figures.ts';
import type { Series } from './charts.ts';
import { labelOf } from './options.ts';

const SLIGHT_CHANCE = 0.00005;
const MISTAKES_SHOWN = 5;

/** The win chance if it is known throughout, else health. */
export function reviewSeries({ turns, startChance, note }: Review): Series {
  const lastTurn = turns.length - 1;
  if (startChance !== null && note === null) {
    const values = [startChance, ...turns.map((turn) => turn.chance ?? 0)].map((chance) => chance * 100);
    return { title: 'Chance of winning through the game', values, lastTurn, max: 100, unit: '%' };
  }
  // Before a hero is chosen there is no health to show.
  const first = Math.max(
    0,
    turns.findIndex((turn) => turn.health > 0),
  );
  const values = turns.slice(first).map((turn) => Math.max(0, turn.health));
  return {
    title: 'Health through the game',
    values,
    lastTurn,
    max: values.reduce((most, value) => Math.max(most, value), 1),
    unit: '',
  };
}

interface Mistake {
  readonly turn: number;
  readonly cells: readonly string[];
}

export function mistakesHeading({ exact }: Review): string {
  return exact ? 'The costliest choices, in points of win chance.' : 'The costliest choices.';
}

/** The choices that cost most, dearest first. */
export function mistakes({ turns, exact }: Review, recording: Recording): Mistake[] {
  const mode = MODES[recording.setup.mode];
  return turns
    .flatMap(({ turn, choice, best, cost }) =>
      choice && best && cost && cost >= (exact ? SLIGHT_CHANCE : SLIGHT_ESTIMATE)
        ? [{ turn, choice, best, cost }]
        : [],
    )
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MISTAKES_SHOWN)
    .map(({ turn, choice, best, cost }) => {
      const { menu } = mode.view(knownAfter(at(recording.turns, turn - 1)));
      const price = exact
        ? `cost ${counted(Number((cost * 100).toFixed(2)), 'point')}`
        : `cost about ${Math.round(cost)} health`;
      return {
        turn,
        cells: [`Turn ${turn}`, price, labelOf(menu, choice), `better: ${labelOf(menu, best)}`],
      };
    });
}
