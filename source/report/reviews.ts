import type { Review, ReviewedTurn } from '../coach/review.ts';
import { dearestFirst, priceInHealth } from '../coach/verdict.ts';
import type { Recording } from '../engine/game.ts';
import { knownAfter } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { View } from '../engine/view.ts';
import { MODES } from '../modes/index.ts';
import { counted, tabulate } from '../text/figures.ts';
import type { Series } from './charts.ts';
import { labelOf } from './options.ts';

const MISTAKES_SHOWN = 5;

/** What a review's graph plots: the chance of winning if it is known on every turn, and otherwise health. */
export function reviewSeries({ turns, startChance, note }: Review): Series {
  const lastTurn = turns.length - 1;
  if (startChance !== null && note === null) {
    const values = [startChance, ...turns.map((turn) => turn.chance ?? 0)].map((chance) => chance * 100);
    return { measure: 'Chance of winning', values, lastTurn, max: 100, unit: '%' };
  }
  // Before a hero is chosen there is no health to show.
  const first = Math.max(
    0,
    turns.findIndex((turn) => turn.health > 0),
  );
  const values = turns.slice(first).map((turn) => Math.max(0, turn.health));
  return {
    measure: 'Health',
    values,
    lastTurn,
    max: values.reduce((most, value) => Math.max(most, value), 1),
    unit: '',
  };
}

export interface Mistake {
  readonly turn: number;
  /** Where the mistake was made, such as "Floor 3, Goblin". */
  readonly where: string;
  /** What the mistake cost, such as "about 7 health". A campaign's fatal mistake has no figure. */
  readonly cost: string | undefined;
  readonly chosen: string;
  readonly better: string;
  readonly reason: string;
  readonly fatal: boolean;
}

export function mistakesHeading({ exact }: Review): string {
  return exact ? 'The costliest choices, in points of win chance.' : 'The costliest choices.';
}

function costOf(slip: ReviewedTurn, exact: boolean): string | undefined {
  if (exact) return counted(Number(((slip.cost ?? 0) * 100).toFixed(2)), 'point');
  return slip.fatal ? undefined : priceInHealth(slip);
}

function whereText({ place, foe }: ReviewedTurn, view: View): string {
  const occasion = view.screen === 'scene' ? view.title : view.screen === 'reward' && 'the reward';
  return [...new Set([place, foe ?? occasion])].filter(Boolean).join(', ');
}

/** The choices that cost most: a fatal one first, and then the dearest. */
export function mistakes({ turns, exact }: Review, recording: Recording): Mistake[] {
  const mode = MODES[recording.setup.mode];
  const ranked = turns.filter(({ reason }) => reason !== null).sort(dearestFirst);
  return ranked.slice(0, MISTAKES_SHOWN).map((slip) => {
    const { turn, choice, best, reason, fatal } = slip;
    const view = mode.view(knownAfter(at(recording.turns, turn - 1)));
    return {
      turn,
      where: whereText(slip, view),
      cost: costOf(slip, exact),
      chosen: labelOf(view.menu, choice ?? ''),
      better: labelOf(view.menu, best ?? ''),
      reason: reason ?? '',
      fatal,
    };
  });
}

/** Two lines for each mistake, for plain mode. */
export function mistakeLines(slips: readonly Mistake[]): string[] {
  const rows = tabulate(
    slips.map(({ turn, cost, chosen, better }) => [
      `Turn ${turn}`,
      cost ? `cost ${cost}` : 'fatal',
      chosen,
      `better: ${better}`,
    ]),
  );
  return slips.flatMap(({ where, cost, reason, fatal }, index) => [
    at(rows, index),
    `  ${where}. ${fatal && cost ? 'It was fatal. ' : ''}${reason}`,
  ]);
}

/** The turns on which a campaign reached each floor, or a classic each monster. */
export function milestones({ setup, turns }: Recording): { readonly turn: number; readonly label: string }[] {
  const reached = turns.map((turn) => MODES[setup.mode].milestone?.(knownAfter(turn)));
  return reached.flatMap((number, turn) =>
    number !== undefined && number !== reached[turn - 1] ? { turn, label: `${number}` } : [],
  );
}
