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

/** Who would fall. The front goes without saying, and several in a row from the front are counted. */
function killFacts({ foes }: BattleView, { impacts = [], preview }: Option): string[] {
  return (['sure', 'maybe'] as const).flatMap((falls) => {
    const victims = foes.filter(({ key }) =>
      impacts.some((impact) => impact.key === key && impact.falls === falls),
    );
    const leading = victims.every((foe, place) => foe === foes[place]);
    const who = (leading ? COUNTS[victims.length] : undefined) ?? victims.map(({ name }) => name).join(', ');
    // It can be sure that someone falls without being sure who.
    if (victims.length === 0 && preview?.kills !== falls) return [];
    return [`${KILLS[falls]} ${who}`.trim()];
  });
}

/** What a move that neither deals nor takes damage is for. A quick move's lesser outcomes change too often to say. */
function purposeFacts(option: Option): string[] {
  if (!option.preview || !option.cost?.quick) return optionFacts(option);
  const chief = listedOutcomes(option.outcomes).filter((outcome, index) => index === 0 || isUrgent(outcome));
  return [outcomesText(option, chief)];
}

/** The damage that a move's row says it deals, if that is worth hearing. */
export function damageToSay({ foes }: BattleView, { preview, impacts, spent }: Option): string | undefined {
  if (!preview || spent || preview.deal.max === 0) return undefined;
  // Once the front is sure to fall, who falls says more than the damage does.
  const front = impacts?.find(({ key }) => key === foes[0]?.key);
  const decisive = front?.falls === 'sure' || (preview.kills === 'sure' && foes.length === 1);
  return decisive ? undefined : rangeText(preview.deal);
}

/** A move's facts, apart from the damage that it deals. */
export function moveFacts(view: BattleView, option: Option): string[] {
  const { preview, outcomes = [], spent, cost } = option;
  // Finish is said without the moves that it would play.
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
