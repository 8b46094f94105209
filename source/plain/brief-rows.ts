// The rows of a fight's moves under `--brief`.

import { rangeText } from '../engine/dice.ts';
import type { Option } from '../engine/facts/menu.ts';
import { isFinish } from '../engine/facts/menu.ts';
import type { Outcome } from '../engine/facts/preview.ts';
import type { BattleView } from '../engine/view.ts';
import { FATAL, KILLS, optionFacts, outcomesText } from '../words/options.ts';
import { clauseText, listedOutcomes, outcomeText, outcomeWords, RANK, rankOf } from '../words/outcomes.ts';

const COUNTS = ['', '', 'two', 'three', 'four'];

export function isUrgent(outcome: Outcome): boolean {
  return rankOf(outcome) === RANK.urgent;
}

/**
 * Says which monsters a move would kill. The front monster is not named, and several from the front are
 * counted, as in "kills two".
 */
function killFacts({ foes }: BattleView, { impacts = [], preview }: Option): string[] {
  return (['sure', 'maybe'] as const).flatMap((falls) => {
    const victims = foes.filter(({ key }) =>
      impacts.some((impact) => impact.key === key && impact.falls === falls),
    );
    const leading = victims.every((foe, place) => foe === foes[place]);
    const who = (leading ? COUNTS[victims.length] : undefined) ?? victims.map(({ name }) => name).join(', ');
    // A move can be sure to kill some monster, even though no one monster is sure to fall.
    if (victims.length === 0 && preview?.kills !== falls) return [];
    return [`${KILLS[falls]} ${who}`.trim()];
  });
}

/**
 * The facts of a move that neither deals nor takes damage. A quick move gives only its first outcome and any
 * urgent ones, because the rest change too often.
 */
function purposeFacts(option: Option): string[] {
  if (!option.preview || !option.cost?.quick) return optionFacts(option);
  const chief = listedOutcomes(option.outcomes).filter((outcome, index) => index === 0 || isUrgent(outcome));
  return [outcomesText(option, chief)];
}

/** The damage that a move's row says it deals, if that is worth hearing. */
export function damageToSay({ foes }: BattleView, { preview, impacts, spent }: Option): string | undefined {
  if (!preview || spent || preview.deal.max === 0) return undefined;
  // If the front monster is sure to fall, the row says who falls and leaves the damage out.
  const front = impacts?.find(({ key }) => key === foes[0]?.key);
  const decisive = front?.falls === 'sure' || (preview.kills === 'sure' && foes.length === 1);
  return decisive ? undefined : rangeText(preview.deal);
}

/** A move's facts, apart from the damage that it deals. */
export function moveFacts(view: BattleView, option: Option): string[] {
  const { preview, outcomes = [], spent, cost } = option;
  // The row for Finish leaves out the list of moves that it would play.
  if (isFinish(option)) return outcomes.map((outcome) => clauseText(outcomeWords(outcome).clause));
  if (!preview || spent || preview.deal.max + preview.take.max === 0) return purposeFacts(option);
  const { take, fatal } = preview;
  return [
    ...(take.max > 0 ? [`take ${rangeText(take)}`] : []),
    ...(fatal === 'no' ? [] : [FATAL[fatal]]),
    ...killFacts(view, option),
    ...(cost?.quick ? ['quick'] : []),
    ...outcomes.filter(isUrgent).map(outcomeText),
  ];
}
