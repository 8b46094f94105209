// The facts on the row of a campaign's or a puzzle's move: its cost, and then a forecast.
import { rangeText } from '../engine/dice.ts';
import { type Cost, isFinish, type Option } from '../engine/facts/menu.ts';
import { type Certainty, type Outcome, outcomesOfKind, type Preview } from '../engine/facts/preview.ts';
import { listed } from '../text/figures.ts';
import { costText } from '../words/cards.ts';
import { lockText } from '../words/locks.ts';
import { causeText, listedOutcomes, outcomeText } from '../words/outcomes.ts';

export const WOULD = { sure: 'would', maybe: 'might' } as const;

/** Whether an option is a move in a fight. A classic's moves have no cost, and keep their frozen rows. */
export function isMove(option: Option): boolean {
  return option.cost !== undefined || isFinish(option);
}

/** Such as "costs 2 Focus, quick". A move that costs nothing gives an empty text. */
export function priceText(cost: Cost): string {
  const focus = cost.focus > 0 ? `costs ${cost.focus} Focus` : '';
  return [focus, costText({ ...cost, focus: 0 })].filter(Boolean).join(', ');
}

export function deathFacts(fatal: Certainty): string[] {
  return fatal === 'no' ? [] : [`this ${WOULD[fatal]} kill you`];
}

/** Whose the damage is, unless it is all the front monster's. */
export function whoseText({ outcomes = [] }: Option): string {
  const [deals] = outcomesOfKind(outcomes, 'deals');
  if (!deals) return '';
  if (deals.count > 1) return ' in total';
  return deals.place === 0 ? '' : ` to ${deals.who}`;
}

function damageFacts(option: Option, { deal, take }: Preview): string[] {
  // A quick move is not answered, so its lack of damage is no news.
  const unhurt = option.cost?.quick ? [] : ['take no damage'];
  const deeds = [
    ...(deal.max > 0 ? [`deal ${rangeText(deal)}${whoseText(option)}`] : []),
    ...(take.max > 0 ? [`take ${rangeText(take)}`] : unhurt),
  ];
  return deeds.length > 0 ? [`you would ${listed(deeds)}`] : [];
}

function fallFacts(option: Option, { kills }: Preview): string[] {
  if (isFinish(option)) return [];
  const falls = outcomesOfKind(option.outcomes ?? [], 'falls');
  return (['sure', 'maybe'] as const).flatMap((certainty) => {
    const victims = falls.filter(({ sure }) => sure === (certainty === 'sure'));
    const own = victims.filter(({ byMonster }) => !byMonster).map(({ who }) => who);
    const others = victims.flatMap(({ who, by, byMonster }) =>
      by && byMonster ? [`${causeText(by)} ${WOULD[certainty]} kill ${who}`] : [],
    );
    if (victims.length > 0)
      return [...(own.length > 0 ? [`${listed(own)} ${WOULD[certainty]} die`] : []), ...others];
    // A move can be sure to kill some monster, even though no one monster is sure to die.
    return kills === certainty ? [`a monster ${WOULD[certainty]} die`] : [];
  });
}

/** The outcomes that a row lists after its cost and its damage, which already tell the others. */
export function effectsOf({ cost, outcomes }: Option): Outcome[] {
  return listedOutcomes(outcomes).filter((outcome) => {
    if (outcome.kind === 'spends-focus') return outcome.amount.min !== cost?.focus;
    return outcome.kind !== 'falls';
  });
}

/** A kill gives Focus back, so what a move spends in all may be less than its cost. */
export function effectsText(effects: readonly Outcome[]): string {
  const texts = effects.map(
    (effect) => outcomeText(effect) + (effect.kind === 'spends-focus' ? ' in all' : ''),
  );
  return [...new Set(texts)].join(', ');
}

export function moveRowFacts(option: Option): string[] {
  const { cost, lockedBy, preview } = option;
  // A move that is locked for want of Focus has already said how much it needs.
  if (cost && lockedBy?.kind === 'needs-focus')
    return [lockText(lockedBy), priceText({ ...cost, focus: 0 })].filter(Boolean);
  const price = cost ? [priceText(cost) || 'free'] : [];
  if (lockedBy) return [lockText(lockedBy), ...price];
  const effects = effectsText(effectsOf(option));
  return [
    ...price,
    ...(preview
      ? [...deathFacts(preview.fatal), ...damageFacts(option, preview), ...fallFacts(option, preview)]
      : []),
    ...(effects ? [`effects: ${effects}`] : []),
  ];
}
