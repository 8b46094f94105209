import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailySeed } from '../../source/clock.ts';
import { MODES } from '../../source/modes/index.ts';
import { winRecords } from '../../source/records/win-records.ts';
import { dailyLine, recordLines } from '../../source/report/games.ts';
import { findGame } from '../../source/storage/folder/folders.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { loadSettings, storeSettings } from '../../source/storage/folder/settings-file.ts';
import { summarise } from '../../source/storage/folder/summaries.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const TODAY = MODES.campaign.revision;

const game = (result, score, more) => ({
  mode: 'campaign',
  hero: 'rogue',
  difficulty: 0,
  twists: [],
  revision: TODAY,
  dice: 'seedrandom',
  monsters: null,
  coached: false,
  turns: 9,
  result,
  score,
  ...more,
});

/** Games played one a day, each on its own seed unless it names one, as the history lists them. */
const played = (...oldestFirst) =>
  oldestFirst
    .map((one, day) => ({ seed: `${day}`, started: new Date(2020, 0, day).toISOString(), ...one }))
    .reverse();

test('wins, best scores and streaks are added up', () => {
  const games = played(
    game('won', 5),
    game('won', 9),
    game('lost', 1),
    game('won', 7),
    game('unfinished', 99),
  );
  expect(winRecords(games, new Date())).toMatchObject([
    { games: 4, wins: 3, bestScore: 9, streak: 1, bestStreak: 2 },
  ]);
});

test('records are kept apart by mode, hero, difficulty and revision', () => {
  const kinds = [
    { hero: 'rogue', difficulty: 2 },
    { hero: 'rogue', difficulty: 10 },
    { hero: 'paladin', difficulty: 0 },
    { mode: 'adventure', difficulty: null, revision: MODES.adventure.revision },
    { revision: TODAY + 1 },
    { revision: TODAY - 1 },
  ];
  const games = played(...kinds.toReversed().map((kind) => game('won', 1, { ...kind, seed: '7' })));
  expect(winRecords(games, new Date())).toMatchObject(kinds.map((kind) => ({ ...kind, games: 1 })));
  expect(recordLines(games, new Date()).slice(5)).toEqual([
    `Under newer rules (revision ${TODAY + 1}):`,
    expect.stringContaining('1/1'),
    `Under older rules (revision ${TODAY - 1}):`,
    expect.stringContaining('1/1'),
  ]);
});

test.each([
  [
    'won three times',
    [game('won', 1), game('won', 8), game('won', 9)],
    [{ games: 1, streak: 1, bestScore: 1 }],
  ],
  ['lost and then won', [game('lost', 1), game('won', 9)], [{ games: 1, wins: 0 }]],
  ['scouted and then won', [game('unfinished', 1), game('won', 9)], []],
  ['only opened and then won', [game('unfinished', 1, { turns: 0 }), game('won', 9)], [{ wins: 1 }]],
  ['won with other dice', [game('won', 1), game('won', 9, { dice: 'python' })], [{ streak: 2 }]],
  [
    'won with nothing to fight, and then lost',
    [game('won', 1, { monsters: 0 }), game('lost', 9)],
    [{ games: 1, wins: 0 }],
  ],
])('of a seed that is %s, only the first real game counts', (_, games, records) => {
  expect(winRecords(played(...games.map((one) => ({ ...one, seed: '7' }))), new Date())).toMatchObject(
    records,
  );
});

test('games with nothing to fight make no streak, and the records say why', () => {
  const home = scratch();
  for (const seed of [1, 2, 3]) storeGame(home, setupOf('masher', seed, { monsters: 0 }));
  expect(recordLines(readHistory(home).games, new Date())).toEqual([
    'Not counted: 3 games on a seed played before, or with nothing to fight.',
  ]);
});

test('only the figures that a coached game has a part in are marked', () => {
  const coached = { coached: true };
  const figures = (...games) =>
    recordLines(played(...games), new Date())[1]
      .split(/ {2,}/)
      .slice(2)
      .join(' ');
  expect(figures(game('won', 9, coached), game('won', 5))).toBe('2/2* 100% 9* 2* (best 2*)');
  expect(figures(game('won', 9, coached), game('lost', 1), game('won', 9))).toBe('2/3* 67% 9 1 (best 1)');
  expect(recordLines(played(game('won', 9, coached)), new Date()).at(-1)).toBe('* includes a coached game');
  expect(recordLines(played(game('won', 9)), new Date()).join('')).not.toContain('*');
});

test("today's daily counts only runs on today's seed", () => {
  const now = new Date();
  const others = [game('won', 900, { daily: true, seed: '20200101' })];
  expect(dailyLine(others, now)).toContain('not played yet');
  expect(dailyLine([...others, game('lost', 40, { daily: true, seed: dailySeed(now) })], now)).toContain(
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
    brief: false,
    coach: true,
    mouse: true,
    kits: false,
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
