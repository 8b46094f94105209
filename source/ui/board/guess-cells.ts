import type { Guess } from '../../engine/facts/menu.ts';
import { guessRow } from '../../words/spell.ts';
import { type Row, type Span, widthOf } from '../spans/span.ts';

/** The row of a guess at the Adventure's spell. The row gives the chance to win, where other rows give damage. */
export function guessCells(guess: Guess, name: Span, advice: Span, width: number): Row {
  const lead = [{ ...name, text: `${name.text.trimEnd()} ` }, advice];
  return [...lead, { text: guessRow(guess, width - widthOf(lead)), tone: guess.failed ? 'muted' : 'magic' }];
}
