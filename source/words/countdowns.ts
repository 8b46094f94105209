// The words for what a monster is counting down to.
import type { Countdown } from '../engine/facts/intent.ts';
import { counted } from '../text/figures.ts';

/** The sign over the monster's head. It has only one figure, so that a size is never mistaken for a time. */
export function countdownShort({ verb, amount, hurts, inTurns }: Countdown): string {
  if (inTurns > 0) return `${verb} in ${inTurns}`;
  return hurts ? `${verb} ${amount} now` : `${verb} now`;
}

/** Such as "shoots 6". */
function deedText({ verb, amount }: Pick<Countdown, 'verb' | 'amount'>): string {
  return amount === undefined ? verb : `${verb} ${amount}`;
}

/** Such as "shoots 6 in 2". */
export function countdownInFull(countdown: Countdown): string {
  return `${deedText(countdown)} ${countdown.inTurns > 0 ? `in ${countdown.inTurns}` : 'now'}`;
}

/** Such as "shoots 6 in 2 turns". By ear, a bare figure could be taken for a size. */
export function countdownSpoken(countdown: Countdown): string {
  const { inTurns } = countdown;
  return inTurns > 0 ? `${deedText(countdown)} in ${counted(inTurns, 'turn')}` : countdownInFull(countdown);
}

export function countdownSentence({ verb, amount, hurts, inTurns }: Countdown): string {
  const when = inTurns > 0 ? `In ${counted(inTurns, 'turn')}` : 'After your move';
  return `${when} it ${verb}${hurts ? ` for ${amount}` : ''}.`;
}

/** A countdown as a monster's standing rule, such as "shoots 6 after 2 rounds behind the front". */
export function countdownRuleText(
  rule: Pick<Countdown, 'verb' | 'amount'> & { readonly rounds: number; readonly anywhere?: boolean },
): string {
  const where = rule.anywhere ? 'in any place' : 'behind the front';
  return `${deedText(rule)} after ${counted(rule.rounds, 'round')} ${where}`;
}
