// The rows of a fight's moves under `--brief`.

import { rangeText } from '../engine/dice.ts';
import type { Option } from '../engine/facts/menu.ts';
import { isFinish } from '../engine/facts/menu.ts';
import { type Certainty, type Outcome, outcomesOfKind, type Preview } from '../engine/facts/preview.ts';
import type { BattleView } from '../engine/view.ts';
import { FATAL, KILLS, optionFacts } from '../words/options.ts';
import { RANK, rankOf } from '../words/outcomes.ts';
import { deathFacts, effectsOf, effectsText, priceText, WOULD, whoseText } from './move-rows.ts';

const COUNTS = ['', '', 'two', 'three', 'four'];
const CERTAINTIES = ['sure', 'maybe'] as const;

export function isUrgent(outcome: Outcome): boolean {
  return rankOf(outcome) === RANK.urgent;
}

/**
 * Whom a move would kill with this certainty, or undefined if nobody. The front monster is not named, and several
 * from the front are counted.
 */
function victimsText(
  { foes }: BattleView,
  { impacts = [], preview }: Option,
  falls: Certainty,
): string | undefined {
  const victims = foes.filter(({ key }) =>
    impacts.some((impact) => impact.key === key && impact.falls === falls),
  );
  // A move can be sure to kill some monster, even though no one monster is sure to fall.
  if (victims.length === 0 && preview?.kills !== falls) return undefined;
  const leading = victims.every((foe, place) => foe === foes[place]);
  return (leading ? COUNTS[victims.length] : undefined) ?? victims.map(({ name }) => name).join(', ');
}

/** The damage that a move's row says it deals, if that is worth hearing. */
export function damageToSay({ foes }: BattleView, { preview, impacts, spent }: Option): string | undefined {
  if (!preview || spent || preview.deal.max === 0) return undefined;
  // If the front monster is sure to fall, the row says who falls and leaves the damage out.
  const front = impacts?.find(({ key }) => key === foes[0]?.key);
  const decisive = front?.falls === 'sure' || (preview.kills === 'sure' && foes.length === 1);
  return decisive ? undefined : rangeText(preview.deal);
}

/** A classic move's facts, apart from the damage that it deals. */
export function classicFacts(view: BattleView, option: Option): string[] {
  const { preview, spent } = option;
  if (!preview || spent || preview.deal.max + preview.take.max === 0) return optionFacts(option);
  const { take, fatal } = preview;
  return [
    ...(take.max > 0 ? [`take ${rangeText(take)}`] : []),
    ...(fatal === 'no' ? [] : [FATAL[fatal]]),
    ...CERTAINTIES.flatMap((falls) => {
      const who = victimsText(view, option, falls);
      return who === undefined ? [] : [`${KILLS[falls]} ${who}`.trim()];
    }),
  ];
}

/** Such as "would deal 9, take 3-5, might kill one". */
function forecastText(view: BattleView, option: Option, { take }: Preview): string {
  // Defend is chosen to block, so its small damage is not said.
  const damage = option.id === 'defend' ? undefined : damageToSay(view, option);
  const deeds = [
    ...(damage ? [`deal ${damage}${whoseText(option)}`] : []),
    ...(take.max > 0 ? [`take ${rangeText(take)}`] : []),
  ];
  const byMonsters = outcomesOfKind(option.outcomes ?? [], 'falls').some(({ byMonster }) => byMonster);
  const kills = CERTAINTIES.flatMap((falls) => {
    const who = victimsText(view, option, falls);
    if (who === undefined) return [];
    return byMonsters ? [`${who || 'one'} ${WOULD[falls]} die`] : [`${WOULD[falls]} kill ${who || 'one'}`];
  });
  return (
    [...(deeds.length > 0 ? [`would ${deeds.join(', ')}`] : []), ...kills].join(', ') ||
    'would take no damage'
  );
}

/** The facts of a campaign's or a puzzle's move. The cost comes last, since it seldom changes. */
export function moveFacts(view: BattleView, option: Option): string[] {
  const { preview, outcomes = [], cost } = option;
  // The row for Finish leaves out the list of moves that it would play.
  if (isFinish(option)) return ['would win unhurt'];
  if (!cost) return optionFacts(option);
  const effects = effectsOf(option);
  if (preview && preview.deal.max + preview.take.max > 0) {
    return [
      ...deathFacts(preview.fatal),
      forecastText(view, option, preview),
      effectsText(outcomes.filter(isUrgent)),
      priceText(cost),
    ].filter(Boolean);
  }
  // A quick move gives only its first effect and any urgent ones, because the rest change too often.
  const chief = effects.filter((effect, index) => !cost.quick || index === 0 || isUrgent(effect));
  return [effectsText(chief), priceText(cost)].filter(Boolean);
}
