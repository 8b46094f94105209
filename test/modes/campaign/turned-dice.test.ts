import { expect, test } from 'vitest';
import { makeDiceChanges, turnDie, UNSEEN } from '../../../source/modes/campaign/battle/dice.ts';
import { Arena, POTION, testMove, WAIT } from './arena.ts';

test('a die that is unseen stays so when it is turned', () => {
  const { fight } = new Arena({ dice: [2, 3, UNSEEN] });
  for (const place of [1, 2]) turnDie(fight, WAIT, place, (pips) => pips + 1);
  makeDiceChanges(fight);
  expect(fight.dice).toEqual([2, 4, UNSEEN]);
});

test("naming a rune is quick, but adds no pips to the Drunken Master's die", () => {
  const dieAfter = (move) => {
    const arena = new Arena({ trait: true, hero: { id: 'jackie', kit: 'drunken-master' }, dice: [1] });
    arena.turn(move);
    return arena.fight.dice[0];
  };
  expect([POTION, testMove('guess', undefined, { kind: 'guess', quick: true })].map(dieAfter)).toEqual([
    3, 1,
  ]);
});
