import type { Guess } from '../../engine/facts/menu.ts';
import { guessRow, guessWarning } from '../../words/spell.ts';
import { type Row, type Span, widthOf } from '../spans/span.ts';

/** The row of a guess at the Adventure's spell. The row gives the chance to win, where other rows give damage. */
export function guessCells(guess: Guess, name: Span, advice: Span, width: number): Row {
  const lead = [{ ...name, text: `${name.text.trimEnd()} ` }, advice];
  const chance = guessRow(guess, width - widthOf(lead));
  const cells: Row = [...lead, { text: chance, tone: guess.failed ? 'muted' : 'magic' }];
  const warned: Row = [...cells, { text: guessWarning(guess), tone: 'bad', bold: true }];
  return widthOf(warned) <= width ? warned : cells;
}
