import { expect, onTestFinished, test, vi } from 'vitest';
import { BOTS } from '../../source/coach/bots.ts';
import { choicesOf } from '../../source/coach/campaign/review/choices.ts';
import { journeySlip } from '../../source/coach/campaign/review/journey.ts';
import * as trials from '../../source/coach/campaign/review/trials.ts';
import { priceInHealth, review } from '../../source/coach/review.ts';
import { LOWEST } from '../../source/engine/dice.ts';
import { Game } from '../../source/engine/game.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { mistakes } from '../../source/report/reviews.ts';
import { amount } from '../support/amount.ts';
import { newGame, record, setupOf, wander } from '../support/games.ts';

vi.mock('../../source/coach/campaign/review/trials.ts', { spy: true });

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
  const findings = review(record(setupOf('campaign', 2, { hero: 'paladin' }), planner));
  expect(findings.turns.length).toBeGreaterThan(30);
  expect(slipsOf(findings).length).toBeLessThanOrEqual(2);
});

test('the verdict names the first row', () => {
  const setup = setupOf('campaign', 2);
  const recording = recordingOf(setup, wander(newGame(setup), 2, 30));
  const findings = review(recording);
  expect(findings.verdict).toMatch(new RegExp(`^${slipsOf(findings).length} mistake`));
  expect(findings.verdict).toContain(` ${mistakes(findings, recording)[0].price}.`);
});

/** Bulwark is drafted, where the planner would far rather skip. Each later fight then takes `lost` health. */
function drafted(change, lost) {
  const setup = setupOf('campaign', 2, { hero: 'paladin' });
  const choices = choicesOf(record(setup, (game) => BOTS.campaign.greedy(game.known, LOWEST)));
  const reward = choices.find(({ known }) => known.stage.kind === 'reward');
  const hero = { ...reward.known.hero, moves: reward.known.hero.moves.slice(0, 1) };
  const known = { ...reward.known, hero, stage: { kind: 'reward', prizes: ['bulwark'] } };
  const after = { ...reward.after, hero: { ...hero, ...change(hero) } };
  const worths = [
    { choice: 'skip', health: 80 },
    { choice: 'move:bulwark', health: 0 },
  ];
  const later = choices.slice(reward.turn).map((choice) => ({
    ...choice,
    lost: choice.after.stage.kind === 'battle' ? 0 : lost,
  }));
  const made = { ...reward, choice: 'move:bulwark', known, after };
  const slip = journeySlip(made, { best: 'skip', worths, reason: () => '' }, later);
  return slip && priceInHealth({ ...slip, choice: made.choice }, known);
}

test('a draft that cripples the hero is priced by the fight, at no more than the fights took', () => {
  const crippled = () => ({ strength: 1, guard: 0 });
  expect(drafted(crippled, 6)).toBe('about 6 health a fight');
  expect(drafted(crippled, 0)).toBeUndefined();
});

test('taking a move into a free slot is never worse than going without, however badly trials play it', () => {
  const misplay = vi
    .mocked(trials.trialCost)
    .mockImplementation((_, { moves }) => (moves.includes('bulwark') ? 25 : 5));
  onTestFinished(() => misplay.mockRestore());
  expect(drafted(({ moves }) => ({ moves: [...moves, 'bulwark'] }), 30)).toBeUndefined();
});

test('a choice on the map is placed on the floor that it led to', () => {
  const setup = setupOf('campaign', 1, { hero: 'rogue' });
  const game = newGame(setup);
  const turns = [game.turn];
  while (game.known.trail.length === 0) turns.push(game.choose(campaign.choices(game.known)[0]));
  const { choice } = turns.at(-1);
  const slip = { turn: turns.length - 1, place: 'Floor 0', choice, best: choice, cost: 9, reason: 'Worse.' };
  const [{ where }] = mistakes({ turns: [slip], exact: false }, recordingOf(setup, turns));
  expect(where).toBe('The way to floor 1');
});
