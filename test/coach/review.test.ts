import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../source/coach/adviser.ts';
import { BOTS } from '../../source/coach/bots.ts';
import { ask } from '../../source/coach/question.ts';
import { review } from '../../source/coach/review.ts';
import { exactVerdict } from '../../source/coach/verdict.ts';
import { Game, knownAfter } from '../../source/engine/game.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { mistakeLines, mistakes, reviewSeries } from '../../source/report/reviews.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { amount } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { newGame, record, setupOf, storeGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const best = (game) => advise(ask(game.mode.id, game.known)).best;

function wandered(setup, most) {
  const game = newGame(setup);
  return { id: 'test', setup, revision: game.mode.revision, turns: wander(game, setup.seed, most) };
}

/** A choice's chance by the coach's advice, which the solver's own tests check. */
const chancesAt = (mode, turn) =>
  Object.fromEntries(
    advise(ask(mode, knownAfter(turn))).worths.map(({ choice, chance }) => [choice, chance]),
  );

test.each([
  ['adventure', amount(8, 30)],
  ['masher', amount(2, 8)],
])('in %s, a cost is the gap to the best choice, and a swing is what the dice did', (mode, numRuns) => {
  let dear = 0;
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1, max: 3 }), (seed, monsters) => {
      const setup = setupOf(mode, seed, { monsters });
      const recording = wandered(setup);
      const findings = review(recording);
      let sum = 0;
      for (const { turn, choice, cost, swing } of findings.turns.slice(1)) {
        const before = chancesAt(mode, recording.turns[turn - 1]);
        const ended = turn === recording.turns.length - 1;
        const after = ended
          ? Number(findings.result === 'won')
          : Math.max(...Object.values(chancesAt(mode, recording.turns[turn])));
        const gap = Math.max(...Object.values(before)) - before[choice];
        expect(cost).toBeCloseTo(gap, 10);
        expect(swing).toBeCloseTo(after - before[choice], 10);
        sum += gap;
      }
      expect(findings.choiceCost).toBeCloseTo(sum, 10);
      dear += sum;
      expect(review(record(setup, best)).choiceCost).toBe(0);
    }),
    { numRuns, seed: 1, examples: [[4, 5]] },
  );
  expect(dear).toBeGreaterThan(0);
});

test('a poor choice is priced, and the better one named', () => {
  const recording = record(setupOf('adventure', 1, { hero: 'rogue' }), (game) =>
    game.count === 0 ? 'path:graveyard' : best(game),
  );
  const findings = review(recording);
  expect(findings.verdict).toMatch(/^You started at 32%\. Your choices cost 22 points, and the dice/);
  expect(mistakeLines(mistakes(findings, recording))).toEqual([
    'Turn 1  cost 21.62 points  The Graveyard  better: The Forest',
    '  Setting out. The Forest leaves a 32.29% chance, and The Graveyard 10.67%.',
  ]);
});

test('in a classic, the choice that left no chance is fatal, and no other', () => {
  const games = Array.from({ length: 60 }, (_, seed) => wandered(setupOf('adventure', seed)));
  const judged = games.flatMap((game) =>
    review(game)
      .turns.slice(1)
      .map(({ turn, choice, fatal }) => {
        const chances = chancesAt('adventure', game.turns[turn - 1]);
        return { fatal, closed: chances[choice] === 0 && Math.max(...Object.values(chances)) > 0 };
      }),
  );
  expect(judged.filter(({ fatal, closed }) => fatal !== closed)).toEqual([]);
  expect(judged.some(({ fatal }) => fatal)).toBe(true);
});

test('the verdict adds up as it is written', () => {
  expect(exactVerdict({ startChance: 0.3229, choiceCost: 0.086, endChance: 0 })).toBe(
    'You started at 32%. Your choices cost 9 points, and the dice cost 23.',
  );
  expect(exactVerdict({ startChance: 0.9985, choiceCost: 0, endChance: 1 })).toBe(
    'You started at 99.85%. Your choices cost 0 points, and the dice gave you 0.15.',
  );
});

test('a Masher game longer than the horizon shows its health, and reviews its last stretch', () => {
  const findings = review(record(setupOf('masher', 5, { monsters: 23 }), () => 'defend'));
  expect(findings.note).toBe("The review starts at turn 6, where the solver's horizon does.");
  expect(findings.turns.slice(5, 8).map(({ cost }) => cost === null)).toEqual([true, true, false]);
  expect(reviewSeries(findings).measure).toBe('Health');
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

test('a campaign mistake names its floor and foe, and moves never cost more than their fight did', () => {
  const stages = new Set();
  for (const seed of amount([2], [1, 2, 3, 4])) {
    const recording = wandered(setupOf('campaign', seed), 45);
    const findings = review(recording);
    const uncharged = {};
    for (const { turn, cost, reason, place, foe, best, choice, health, fatal } of findings.turns.slice(1)) {
      const known = knownAfter(recording.turns[turn - 1]);
      if (foe) {
        const lost = Math.max(0, known.hero.health - health);
        uncharged[place] = (uncharged[place] ?? 0) + lost - (fatal ? 0 : cost);
      }
      expect(cost > 0).toBe(reason !== null);
      if (reason === null) continue;
      expect(reason).not.toContain('more gold');
      stages.add(known.stage.kind);
      expect(best).not.toBe(choice);
      expect(place).toBe(known.trail.length > 0 ? `Floor ${known.trail.length}` : 'Setting out');
      expect(foe).toBe(known.stage.kind === 'battle' ? campaign.view(known).foes[0].name : null);
    }
    expect(Math.min(...Object.values(uncharged))).toBeGreaterThanOrEqual(0);
  }
  expect([...stages]).toEqual(['battle']);
});

/** One choice in a fight, by a hero with 1 health, no Focus and no potion. */
function lastStand(seed, choice) {
  const setup = setupOf('campaign', seed, { hero: 'paladin', difficulty: 2 });
  const game = newGame(setup);
  while (game.known.stage.kind !== 'battle') game.choose(BOTS.campaign.greedy(game.known, (min) => min));
  const known = { ...game.known, hero: { ...game.known.hero, health: 1, focus: 0, potions: [] } };
  const opening = { ...game.turn, choice: undefined, beats: [{ events: [], known }] };
  const turns = [opening, new Game(campaign, setup, [opening]).choose(choice)];
  return { id: 'test', setup, revision: campaign.revision, turns };
}

test('the move that lost a run is fatal if another would have lived, and a best move never is', () => {
  const deaths = Array.from({ length: amount(12, 40) }, (_, seed) =>
    ['attack', 'defend'].map((move) => lastStand(seed, move)),
  )
    .flat()
    .filter(({ turns }) => campaign.result(knownAfter(turns[1])))
    .map((recording) => ({ recording, findings: review(recording) }));
  const [blamed, blameless] = [true, false].map((fatal) =>
    deaths.filter(({ findings }) => findings.turns[1].fatal === fatal),
  );
  expect(Math.min(blamed.length, blameless.length)).toBeGreaterThan(0);
  for (const { recording, findings } of blamed) {
    expect(findings.turns[1].best).not.toBe(findings.turns[1].choice);
    expect(findings.verdict).toMatch(/Turn 1 was fatal\. (?:It was|The last fight) /);
    expect(mistakes(findings, recording)).toMatchObject([
      { cost: undefined, fatal: true, where: expect.stringMatching(/^Floor \d, /) },
    ]);
  }
  expect(blameless.flatMap(({ recording, findings }) => mistakes(findings, recording))).toEqual([]);
});

test('the review tells the selected mistake, and r tries it again', () => {
  const home = scratch();
  const recording = openRecording(home, storeGame(home, setupOf('campaign', 2), 25).id);
  const { turn, where, reason, better } = mistakes(review(recording), recording)[1];
  const app = mount({ home, route: { page: 'review', recording } }).press('j');
  for (const text of [where, reason, `Better: ${better}.`]) expect(app.frame).toContain(text);
  expect(app.frame.split('\n')).toHaveLength(24);

  expect(app.press('r').frame).toContain('Practice: ');
  for (let keys = 0; keys < 9 && readHistory(home).games.length < 2; keys++) app.press('1');
  expect(readHistory(home).games.find(({ practice }) => practice).turns).toBe(turn);
});
