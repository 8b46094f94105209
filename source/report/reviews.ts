import { offerName } from '../coach/campaign/reasons/offers.ts';
import { priceInHealth, type Review, type ReviewedTurn } from '../coach/review.ts';
import { dearestFirst } from '../coach/verdict.ts';
import type { Recording } from '../engine/game.ts';
import { knownAfter } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { Mode } from '../engine/mode.ts';
import type { View } from '../engine/view.ts';
import type { CampaignKnown } from '../modes/campaign/index.ts';
import { MODES } from '../modes/index.ts';
import { counted, tabulate } from '../text/figures.ts';
import type { Series } from './charts.ts';
import { labelOf } from './options.ts';

const MISTAKES_SHOWN = 5;
const BATTLE_PLACES = 3;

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

export interface Mistake {
  readonly turn: number;
  /** Such as "Floor 3, Goblin". */
  readonly where: string;
  readonly price: string;
  readonly chosen: string;
  readonly better: string;
  readonly reason: string;
  readonly fatal: boolean;
}

export function mistakesHeading({ exact }: Review): string {
  return exact ? 'The costliest choices, in points of win chance.' : 'The costliest choices.';
}

function priceOf(slip: ReviewedTurn, exact: boolean, known: object): string {
  if (exact) return `cost ${counted(Number(((slip.cost ?? 0) * 100).toFixed(2)), 'point')}`;
  return slip.fatal ? 'fatal' : `cost ${priceInHealth(slip, known as CampaignKnown)}`;
}

function choiceName(mode: Mode, known: object, choice: string): string {
  const offer = mode.id === 'campaign' ? offerName(known as CampaignKnown, choice) : undefined;
  return offer ?? labelOf(mode.view(known).menu, choice);
}

function whereText({ place, foe }: ReviewedTurn, view: View, known: object): string {
  // The map is headed by the floor being chosen, and not by the one that was left.
  if (view.screen === 'map') return `The way to floor ${(known as CampaignKnown).trail.length + 1}`;
  const occasion = view.screen === 'scene' ? view.title : view.screen === 'reward' && 'the reward';
  return [...new Set([place, foe ?? occasion])].filter(Boolean).join(', ');
}

/** The dearest few. A draft's cost runs on for many floors, so each kind has places of its own. */
function dearest(turns: readonly ReviewedTurn[], exact: boolean): ReviewedTurn[] {
  const ranked = turns.filter(({ reason }) => reason !== null).sort(dearestFirst);
  const inBattle = ranked.filter(({ foe }) => foe).slice(0, BATTLE_PLACES);
  const outside = ranked.filter(({ foe }) => !foe).slice(0, MISTAKES_SHOWN - BATTLE_PLACES);
  const shown = [...new Set([...(exact ? [] : [...inBattle, ...outside]), ...ranked])].slice(
    0,
    MISTAKES_SHOWN,
  );
  return ranked.filter((turn) => shown.includes(turn));
}

/** The choices that cost most: a fatal one first, and then the dearest. */
export function mistakes({ turns, exact }: Review, recording: Recording): Mistake[] {
  const mode = MODES[recording.setup.mode];
  return dearest(turns, exact).map((slip) => {
    const { turn, choice, best, reason, fatal } = slip;
    const known = knownAfter(at(recording.turns, turn - 1));
    const view = mode.view(known);
    return {
      turn,
      where: whereText(slip, view, known),
      price: priceOf(slip, exact, known),
      chosen: choiceName(mode, known, choice ?? ''),
      better: choiceName(mode, known, best ?? ''),
      reason: reason ?? '',
      fatal,
    };
  });
}

/** Two lines for each mistake, for plain mode. */
export function mistakeLines(slips: readonly Mistake[]): string[] {
  const rows = tabulate(
    slips.map(({ turn, price, chosen, better }) => [`Turn ${turn}`, price, chosen, `better: ${better}`]),
  );
  return slips.flatMap(({ where, price, reason, fatal }, index) => [
    at(rows, index),
    `  ${where}. ${fatal && price !== 'fatal' ? 'It was fatal. ' : ''}${reason}`,
  ]);
}

/** The turns on which a campaign reached each floor, or a classic each monster. */
export function milestones({ setup, turns }: Recording): { readonly turn: number; readonly label: string }[] {
  const places = turns.map((turn) => MODES[setup.mode].standing(knownAfter(turn)).place);
  return places.flatMap((place, turn) => {
    const label = /\d+$/.exec(place)?.[0];
    return label && place !== places[turn - 1] ? { turn, label } : [];
  });
}
