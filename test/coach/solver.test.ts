import { describe, expect, test } from 'vitest';
import { advise, solverFor } from '../../source/coach/adviser.ts';
import { masherOdds } from '../../source/coach/odds.ts';
import { ask } from '../../source/coach/question.ts';
import { playBatch } from '../../source/coach/simulation.ts';
import { confidence } from '../../source/coach/simulation-results.ts';
import { threadedThinker } from '../../source/coach/threaded-thinker.ts';
import { knownAfter } from '../../source/engine/game.ts';
import { eachOutcome } from '../../source/engine/outcomes.ts';
import { MODES } from '../../source/modes/index.ts';
import { newGame, scripted, setupOf, wander } from '../support/games.ts';

const chances = (mode, known) =>
  Object.fromEntries(
    advise(ask(mode, known)).worths.map(({ choice, chance }) => [choice, chance.toFixed(6)]),
  );
const hero = (id, more) => ({ ...newGame(setupOf('adventure', 1, { hero: id })).known, ...more });
const queue = (monsters) =>
  MODES.masher.start(setupOf('masher', 1, { monsters: monsters.length }), scripted(monsters.flat())).known;
const brutes = (count) => queue(Array(count).fill([35, 15]));

describe('the reference chances are met to six places', () => {
  test('from the choice of path', () => {
    expect(chances('adventure', hero('rogue'))['path:forest']).toBe('0.322901');
    expect(chances('adventure', hero('jackie'))['path:graveyard']).toBe('0.437441');
  });

  test('against the Wizard', () => {
    const known = hero('rogue', { stage: 'wizard', health: 28, foeHealth: 40 });
    expect(chances('adventure', known)).toMatchObject({ attack: '0.240816', 'guess:4': '0.440816' });
  });

  test('at the reward', () => {
    const known = hero('paladin', { stage: 'reward', health: 16 });
    expect(chances('adventure', known)).toEqual({ 'reward:potion': '0.412245', 'reward:ring': '0.571429' });
  });

  test('in Masher', () => {
    expect(
      solverFor(ask('masher', brutes(3)))
        .outlook(brutes(3))
        .chance.toFixed(6),
    ).toBe('0.978176');
    expect(chances('masher', { ...brutes(3), hint: 3 })).toEqual({ attack: '0.942129', defend: '0.965014' });
  });
});

test.each(['masher', 'adventure'])("the chances of a step's outcomes in %s sum to 1", (id) => {
  const mode = MODES[id];
  const positions = [1, 2, 3, 4].flatMap((seed) =>
    wander(newGame(setupOf(id, seed)), seed).flatMap(({ beats }) => beats),
  );
  for (const { known } of positions.filter((beat) => !mode.result(beat.known))) {
    for (const choice of mode.choices(known).length > 0 ? mode.choices(known) : ['automatic']) {
      let sum = 0;
      eachOutcome(
        (dice) => mode.step({ known, secret: mode.imagine(known, dice) }, choice, dice),
        (_, chance) => {
          sum += chance;
        },
      );
      expect(sum).toBeCloseTo(1, 12);
    }
  }
});

test('where chances tie, expected health decides', () => {
  const advise5 = (hint) => advise(ask('masher', { ...queue([[25, 15]]), monsterHealth: 5, hint }));
  expect(advise5(3).worths.map(({ chance }) => chance.toFixed(12))).toEqual([
    '1.000000000000',
    '1.000000000000',
  ]);
  expect([advise5(0).best, advise5(3).best]).toEqual(['attack', 'defend']);
});

test('Masher is exact for 20 remaining monsters, and says what it covers for more', () => {
  const long = { ...brutes(30), hint: 0 };
  expect(ask('masher', { ...long, slain: 10 })).toMatchObject({
    known: { slain: 0 },
    horizon: { covers: undefined },
  });
  expect(advise(ask('masher', { ...long, slain: 9 })).note).toBe('slaying monsters 10 to 14 of 30');
  expect(chances('masher', { ...long, slain: 27, hint: 3 })).toEqual({
    attack: '0.942129',
    defend: '0.965014',
  });
});

test("simulation agrees with the solver's chance, within its confidence interval", () => {
  const { min, max } = confidence(
    playBatch({ setup: setupOf('adventure', 1, { hero: 'rogue' }), bot: 'planner', from: 0, to: 3000 }),
  );
  expect(min).toBeLessThan(0.322901);
  expect(max).toBeGreaterThan(0.322901);
});

test("the interval is Wilson's", () => {
  expect(confidence({ games: 100, wins: 50 })).toEqual({
    min: expect.closeTo(0.4038, 4),
    max: expect.closeTo(0.5962, 4),
  });
  expect(confidence({ games: 10, wins: 0 })).toEqual({ min: 0, max: expect.closeTo(0.2775, 4) });
});

test('a solver that is stopped part way gives the right answer later', () => {
  const setup = setupOf('masher', 77, { monsters: 4 });
  const whole = masherOdds(setup, () => {}).winChance;
  masherOdds(setupOf('masher', 78, { monsters: 1 }), () => {});
  expect(() =>
    masherOdds(setup, () => {
      throw new Error('stop');
    }),
  ).toThrow('stop');
  expect(masherOdds(setup, () => {}).winChance).toBe(whole);
});

test('the thread drops a question when the player moves on, and answers the next', async () => {
  const thinker = threadedThinker(new URL('../../dist/thinker-thread.js', import.meta.url));
  const answers = [];
  const cancel = thinker.advise(ask('masher', { ...brutes(20), hint: 3 }), (advice) => answers.push(advice));
  cancel();
  const question = ask('adventure', knownAfter(newGame(setupOf('adventure')).turn));
  expect(await new Promise((resolve) => thinker.advise(question, resolve))).toEqual(advise(question));
  expect(answers).toEqual([]);
});
