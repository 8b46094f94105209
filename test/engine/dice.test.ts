import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { marsGenerator } from '../../source/engine/generators/mars.ts';
import { eachOutcome } from '../../source/engine/outcomes.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { DICE_NAMES } from '../../source/game-setup.ts';

function rolls(name, seed, ranges) {
  const { dice } = seededDice(name, `${seed}`);
  return ranges
    .split(' ')
    .map((range) => dice(...range.split('-').map(Number)))
    .join(' ');
}

describe('python dice agree with CPython 3.11', () => {
  const ranges = '25-35 5-15 25-35 5-15 25-35 5-15 0-15 0-10 0-7 3-3 0-10 0-10';
  test.each([
    [0n, '31 11 25 9 33 12 12 4 7 3 9 3'],
    [42n, '35 6 25 9 28 8 4 1 1 3 0 0'],
    [-42n, '35 6 25 9 28 8 4 1 1 3 0 0'],
    [2n ** 32n, '26 10 31 5 25 14 10 8 7 3 2 1'],
    [10n ** 30n, '32 13 26 10 25 10 4 6 7 3 6 5'],
  ])('seed %s', (seed, expected) => expect(rolls('python', seed, ranges)).toBe(expected));

  test('after the state has been used up several times', () => {
    expect(rolls('python', 7, Array(3000).fill('0-10').join(' ')).split(' ').slice(-8).join(' ')).toBe(
      '10 4 5 8 6 10 2 8',
    );
  });

  test('with a seed longer than the state', () => {
    expect(rolls('python', 3n ** 20000n, Array(8).fill('0-15').join(' '))).toBe('3 14 3 0 8 9 5 3');
  });
});

describe('mars dice agree with java.util.Random', () => {
  test.each([
    [42, '2 3 2 4 5 0 0 2 6 3'],
    [-1, '1 0 0 4 6 0 2 1 3 1'],
  ])('seed %s', (seed, expected) => {
    expect(rolls('mars', seed, '0-3 0-4 0-3 0-4 0-6 0-0 0-4 0-3 0-6 0-4')).toBe(expected);
  });

  test('a draw from the last, incomplete run is drawn again', () => {
    const draws = [2 ** 31 - 1, 7];
    expect(marsGenerator('0').below(5, () => draws.shift())).toBe(2);
  });
});

test.each([
  [1, '26 7 30 11 2 5'],
  [11, '27 8 33 13 13 2'],
])('seedrandom dice with seed %s', (seed, expected) => {
  expect(rolls('seedrandom', seed, '25-35 5-15 25-35 5-15 0-15 0-10')).toBe(expected);
});

test.each(DICE_NAMES)('%s dice go on from a count of draws with the rolls they would have had', (name) => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(50), (seed, used) => {
      const seeded = seededDice(name, `${seed}`);
      for (let roll = 0; roll < used; roll++) seeded.dice(0, 10);
      const resumed = seededDice(name, `${seed}`, seeded.draws());
      expect([1, 2, 3].map(() => resumed.dice(0, 10))).toEqual([1, 2, 3].map(() => seeded.dice(0, 10)));
    }),
  );
});

test("one stream's rolls never disturb another's", () => {
  const [quiet, busy] = [seededDice('seedrandom', '9'), seededDice('seedrandom', '9')];
  for (let roll = 0; roll < 20; roll++) {
    busy.dice(0, 99, 'combat');
    expect(busy.dice(0, 99, 'map')).toBe(quiet.dice(0, 99, 'map'));
  }
});

test.each([
  ['map', 'combat'],
  ['map', 'rewards'],
  ['combat', 'rewards'],
])('the %s and %s streams are uncorrelated across seeds', (one, other) => {
  let same = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const { dice } = seededDice('seedrandom', `${seed}`);
    if (dice(0, 1, one) === dice(0, 1, other)) same++;
  }
  expect(Math.abs(same - 500)).toBeLessThan(50);
});

test('every way that dependent rolls can fall is visited once, with its chance', () => {
  const seen = [];
  eachOutcome(
    (dice) => (dice(0, 1) === 0 ? 'none' : `then ${dice(4, 5)}`),
    (outcome, chance) => seen.push([outcome, chance]),
  );
  expect(seen).toEqual([
    ['none', 0.5],
    ['then 4', 0.25],
    ['then 5', 0.25],
  ]);
});
