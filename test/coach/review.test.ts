import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../source/coach/adviser.ts';
import { ask } from '../../source/coach/question.ts';
import { review } from '../../source/coach/review.ts';
import { exactVerdict } from '../../source/coach/verdict.ts';
import { mistakes, reviewSeries } from '../../source/report/reviews.ts';
import { newGame, record, setupOf, wander } from '../support/games.ts';

const best = (game) => advise(ask(game.mode.id, game.known)).best;

function wandered(setup, most) {
  const game = newGame(setup);
  return { id: 'test', setup, revision: game.mode.revision, turns: wander(game, setup.seed, most) };
}

function expectSum({ startChance, choiceCost, diceSwing, result }) {
  expect(startChance - choiceCost + diceSwing).toBeCloseTo(result === 'won' ? 1 : 0, 10);
}

test.each([
  ['adventure', 100],
  ['masher', 12],
])('in %s, the start less the cost plus the swings is the result, and best play costs 0', (mode, numRuns) => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(3), (seed, monsters) => {
      const setup = setupOf(mode, seed, { monsters });
      expectSum(review(wandered(setup)));
      const perfect = review(record(setup, best));
      expectSum(perfect);
      expect(perfect.choiceCost).toBe(0);
    }),
    { numRuns },
  );
});

test('a poor choice is priced, and the better one named', () => {
  const recording = record(setupOf('adventure', 1, { hero: 'rogue' }), (game) =>
    game.count === 0 ? 'path:graveyard' : best(game),
  );
  const findings = review(recording);
  expect(findings.verdict).toMatch(/^You started at 32%\. Your choices cost 22 points, the dice/);
  expect(mistakes(findings, recording)).toEqual([
    { turn: 1, cells: ['Turn 1', 'cost 21.62 points', 'The Graveyard', 'better: The Forest'] },
  ]);
});

test('the verdict adds up as it is written', () => {
  expect(exactVerdict({ startChance: 0.3229, choiceCost: 0.086, endChance: 0 })).toBe(
    'You started at 32%. Your choices cost 9 points, the dice 23.',
  );
  expect(exactVerdict({ startChance: 0.9985, choiceCost: 0, endChance: 1 })).toBe(
    'You started at 99.85%. Your choices cost 0 points, the dice gave you 0.15.',
  );
});

test('a Masher game longer than the horizon shows its health, and reviews its last stretch', () => {
  const findings = review(record(setupOf('masher', 5, { monsters: 23 }), () => 'defend'));
  expect(findings.note).toBe("The review starts at turn 6, where the solver's horizon does.");
  expect(findings.turns.slice(5, 8).map(({ cost }) => cost === null)).toEqual([true, true, false]);
  expect(reviewSeries(findings).title).toMatch(/^Health/);
  expectSum(findings);
});

test('a long game that stopped early is reviewed as far as it came', () => {
  expect(review(wandered(setupOf('masher', 5, { monsters: 500 }), 1)).note).toMatch(
    /^Chances are of slaying monsters 1 to [56] of 500/,
  );
});

test('a campaign is judged in estimates, unless its rules have changed', () => {
  const recording = wandered(setupOf('campaign', 2), 25);
  const findings = review(recording);
  expect(findings).toMatchObject({
    exact: false,
    startChance: null,
    note: expect.stringContaining('estimates'),
  });
  expect(mistakes(findings, recording).length).toBeGreaterThan(0);

  const old = review({ ...recording, revision: recording.revision - 1 });
  expect(old.verdict).toBe('No advice: this game was played under older rules.');
  expect(mistakes(old, recording)).toEqual([]);
  expect(reviewSeries(old)).toEqual(reviewSeries(findings));
});
