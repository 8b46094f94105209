// The words for the Adventure's spell, which a right guess casts.
import { rangeText } from '../engine/dice.ts';
import type { Guess } from '../engine/facts/menu.ts';

/** What a guess's row says after its label, in at most `width` columns if that can be done. */
export function guessRow({ oneIn, failed }: Guess, width: number): string {
  if (failed) return 'failed already';
  const [full, short] =
    oneIn === 1
      ? ['is sure to win outright', 'wins outright']
      : [`wins outright 1 time in ${oneIn}`, `1 in ${oneIn} to win`];
  return full.length <= width ? full : short;
}

/** The end of a guess's row, if a wrong guess could kill the hero. */
export function guessWarning({ oneIn, failed, deadly }: Guess): string {
  if (failed || oneIn === 1) return '';
  return { no: '', maybe: ', or you may die', sure: ', or you die' }[deadly];
}

/** What would come of a guess, in at most 78 columns. */
export function guessSentence({ oneIn, failed, blow, deadly }: Guess): string {
  const harm = { no: `would cost ${rangeText(blow)} HP`, maybe: 'could kill you', sure: 'would kill you' }[
    deadly
  ];
  if (failed) return `This guess has failed already. Making it again ${harm}.`;
  if (oneIn === 1) return 'Only one number is left, so guessing it would win outright.';
  return `A right guess wins outright, 1 time in ${oneIn}. A wrong one ${harm}.`;
}
