import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailySeed } from '../../source/config/setup.ts';
import { dailyLine } from '../../source/report/games.ts';
import { findGame } from '../../source/storage/folders.ts';
import { tallies } from '../../source/storage/records.ts';
import { loadSettings, storeSettings } from '../../source/storage/settings.ts';
import { summarise } from '../../source/storage/summary.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const game = (result, score, more) => ({
  mode: 'campaign',
  hero: 'rogue',
  difficulty: 0,
  result,
  score,
  ...more,
});

test('wins, best scores and streaks are kept by mode, hero and difficulty', () => {
  const oldestFirst = [
    game('won', 5),
    game('won', 9),
    game('lost', 1),
    game('won', 7),
    game('unfinished', 99),
    game('lost', 2, { difficulty: 3 }),
  ];
  expect(tallies(oldestFirst.toReversed())).toEqual([
    {
      mode: 'campaign',
      hero: 'rogue',
      difficulty: 0,
      games: 4,
      wins: 3,
      bestScore: 9,
      streak: 1,
      bestStreak: 2,
    },
    {
      mode: 'campaign',
      hero: 'rogue',
      difficulty: 3,
      games: 1,
      wins: 0,
      bestScore: 2,
      streak: 0,
      bestStreak: 0,
    },
  ]);
});

test("today's daily counts only today's daily runs", () => {
  const seed = dailySeed();
  const others = [game('won', 900, { daily: true, seed: '20200101' }), game('won', 900, { seed })];
  expect(dailyLine(others)).toContain('not played yet');
  expect(dailyLine([...others, game('lost', 40, { daily: true, seed })])).toContain(
    'lost, best score 40 in 1 run',
  );
});

test("a quick look at a file's two ends agrees with reading it whole", () => {
  const home = scratch();
  const file = findGame(home, storeGame(home, setupOf('campaign')).id);
  expect(summarise(file, 'quick')).toEqual(summarise(file, 'thorough'));
});

test('a change of one setting keeps the others, and those of later releases', () => {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), '\ufeff{"version":1,"coach":true,"music":"loud"}\r\n');
  storeSettings(home, { animation: false });
  expect(loadSettings(home).settings).toEqual({
    version: 1,
    animation: false,
    ascii: null,
    coach: true,
    music: 'loud',
  });
});

test.each(['{"animation":', '{"version":2}', '{"coach":"yes"}'])(
  'settings of %s are named, kept, and block nothing',
  (content) => {
    const home = scratch();
    const file = join(home, 'settings.json');
    writeFileSync(file, content);
    expect(loadSettings(home)).toMatchObject({
      settings: { animation: true },
      problem: expect.stringContaining(file),
    });
    expect(() => storeSettings(home, { coach: true })).toThrow(file);
    expect(readFileSync(file, 'utf8')).toBe(content);
  },
);
