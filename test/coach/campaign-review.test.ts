import { expect, test } from 'vitest';
import { BOTS } from '../../source/coach/bots.ts';
import { inOrder } from '../../source/coach/campaign/reasons/wording.ts';
import * as trials from '../../source/coach/campaign/review/trials.ts';
import { review } from '../../source/coach/review.ts';
import { LOWEST } from '../../source/engine/dice.ts';
import { Game, knownAfter } from '../../source/engine/game.ts';
import { nameOf } from '../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { mistakes } from '../../source/report/reviews.ts';
import { diceOf, seeds } from '../modes/campaign/runs.ts';
import { amount } from '../support/amount.ts';
import { newGame, record, setupOf, wander } from '../support/games.ts';

const planner = (game) => BOTS.campaign.planner(game.known, LOWEST);
const recordingOf = (setup, turns) => ({ id: 'test', setup, revision: campaign.revision, turns });
const slipsOf = ({ turns }) => turns.filter(({ reason }) => reason !== null);

/** A first fight, down to one monster that any attack would fell, and whose next blow is `blow`. */
function lastBlow(blow, choices, { seed = 1, least = undefined, guard = 0 } = {}) {
  const setup = setupOf('campaign', seed, { hero: 'paladin' });
  const first = newGame(setup);
  while (first.known.stage.kind !== 'battle') first.choose(BOTS.campaign.greedy(first.known, LOWEST));
  const { stage, hero } = first.known;
  const foe = {
    ...stage.foes[0],
    id: 'goblin',
    health: hero.strength + hero.weapon,
    counts: {},
    turns: 1,
  };
  const known = {
    ...first.known,
    hero: { ...hero, health: 40, guard, moves: [], relics: [], potions: [] },
    stage: {
      ...stage,
      cooldowns: [],
      counts: {},
      dice: [4, 4, 4],
      foes: [{ ...foe, blow: { min: least ?? blow, max: blow } }],
    },
  };
  const opening = { ...first.turn, choice: undefined, beats: [{ events: [], known }] };
  const game = new Game(campaign, setup, [opening]);
  return recordingOf(setup, [opening, ...choices.map((choice) => game.choose(choice))]);
}

test.each([7, 19])('a blow of %i that a kill would have stopped costs just that', (blow) => {
  const recording = lastBlow(blow, ['defend', 'attack']);
  const findings = review(recording);
  expect(findings.turns[1].health).toBe(40 - blow);
  expect(slipsOf(findings)).toMatchObject([{ turn: 1, best: 'attack', cost: blow }]);
  expect(findings.verdict).toBe(`1 mistake in 2 choices (2 rounds). It cost about ${blow} health.`);
});

test('a needless gamble is a mistake when it is lost, however good its odds were', () => {
  // This guard stops the whole blow more often than not.
  const games = Array.from({ length: amount(40, 150) }, (_, seed) =>
    lastBlow(30, ['defend'], { seed, least: 0, guard: 16 }),
  );
  const lost = ({ turns }) => 40 - turns[1].beats.at(-1).known.hero.health;
  const unlucky = games.find((game) => lost(game) >= 8);
  expect(slipsOf(review(unlucky))).toMatchObject([{ best: 'attack', cost: lost(unlucky) }]);
  expect(slipsOf(review(games.find((game) => lost(game) === 0)))).toEqual([]);
});

test('the kill itself is no mistake', () => {
  expect(review(lastBlow(19, ['attack'])).verdict).toBe('No clear mistake in 1 choice (1 round).');
});

test('a difference that rests on one lucky trial does not hold', () => {
  expect(trials.holds([40, 0, 0, 0, 0, 0], 3)).toBe(false);
  expect(trials.holds([2, 2, 2, 2, 2, 2], 3)).toBe(false);
  expect(trials.holds([5, 3, 6, 4, 0, 6], 3)).toBe(true);
});

test("the planner's own run has few mistakes", () => {
  const setup = setupOf('campaign', 2, { hero: 'paladin' });
  const game = newGame(setup);
  const turns = [game.turn];
  while (!game.result && turns.length < amount(40, Infinity)) turns.push(game.choose(planner(game)));
  const findings = review(recordingOf(setup, turns));
  expect(findings.turns.length).toBeGreaterThan(30);
  expect(slipsOf(findings).length).toBeLessThanOrEqual(2);
});

test('the verdict names the first row', () => {
  const setup = setupOf('campaign', 2);
  const recording = recordingOf(setup, wander(newGame(setup), 2, 30));
  const findings = review(recording);
  expect(findings.verdict).toMatch(new RegExp(`^${slipsOf(findings).length} mistake`));
  expect(findings.verdict).toContain(` ${mistakes(findings, recording)[0].cost}.`);
});

test('routes, rewards and other choices between fights get no verdict', () => {
  const setup = setupOf('campaign', 2);
  const recording = recordingOf(setup, wander(newGame(setup), 2, 30));
  const between = review(recording).turns.filter(({ foe }) => foe === null);
  expect(between.length).toBeGreaterThan(4);
  for (const turn of between)
    expect(turn).toMatchObject({ best: null, cost: null, reason: null, fatal: false });
});

test('the review names the escape that the ending names', () => {
  const escapes = seeds(amount(6, 30)).flatMap((seed) => {
    const dice = diceOf(seed);
    const setup = setupOf('campaign', seed, { difficulty: 10 });
    const recording = record(setup, ({ known }) => BOTS.campaign.attack(known, dice));
    const { escape: way } = knownAfter(recording.turns.at(-1)).stage.epilogue.death;
    if (way.length === 0) return [];
    // The last choice is all that is reviewed, which keeps the test quick.
    const ending = { ...recording, turns: recording.turns.slice(-2) };
    const [{ better, reason, fatal }] = mistakes(review(ending), ending);
    const names = way.map(nameOf);
    expect({ better, reason, fatal }).toEqual({
      better: names[0],
      reason: `${inOrder(names)} was sure to survive that round.`,
      fatal: true,
    });
    return [way];
  });
  expect(escapes.length).toBeGreaterThan(2);
});
