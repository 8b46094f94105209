import { expect, test } from 'vitest';
import { words } from '../../../source/modes/campaign/words/events.ts';

const told = (event) => words(event).map(({ text }) => text);

test.each([
  [0, 'first'],
  [1, 'second'],
  [2, 'third'],
])('a clue about rune %i calls it the %s', (index, ordinal) => {
  expect(told({ type: 'clue', index, clue: { kind: 'above', bound: 2 } })).toEqual([
    `A clue: the Wizard's ${ordinal} rune is above 2.`,
  ]);
});

test('a price in health is told as what was lost, and then what is left', () => {
  expect(told({ type: 'paid', amount: 7, health: 31 })).toEqual(['You lose 7 health, down to 31.']);
});
