import { expect, test, vi } from 'vitest';
import { nextPuzzle, settleSetup } from '../../source/config/setup.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { dailyRecord, suitedLength } from '../../source/records/puzzles.ts';
import { dailyLine, recordLines } from '../../source/report/games.ts';
import { listedGames, puzzleLines } from '../../source/report/puzzles.ts';
import { latestUnfinished, readHistory, readLatestGames } from '../../source/storage/folder/history.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { progressIn, startGame } from '../../source/storage/start-game.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

const start = (home, requested) =>
  startGame(inFolder(home), settleSetup('puzzle', requested, undefined, new Date()));
function finish(saved, ...choices) {
  for (const choice of choices) saved.choose(choice);
  saved.close();
  return saved;
}
const solve = (saved) => finish(saved, ...solutionOf(saved.game.known).map(({ move }) => move.choice));
const on = (time) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });

test('puzzles take over neither continue, the list of games nor their records', () => {
  const home = scratch();
  on('2027-01-01T10:00Z');
  const run = storeGame(home, setupOf('masher'), 1);
  on('2027-01-01T11:00Z');
  for (const lesson of [1, 2, 3, 5]) solve(start(home, { lesson }));
  const left = finish(start(home, { daily: true }), 'hint');

  expect([latestUnfinished(home).game.id, readLatestGames(home).games[0].id]).toEqual([run.id, run.id]);
  const { games, problems } = readHistory(home);
  expect([games.length, problems]).toEqual([6, []]);
  expect(listedGames(games).map(({ mode }) => mode)).toEqual(['puzzle', 'puzzle', 'puzzle', 'masher']);
  expect([
    ...recordLines(games, new Date()),
    dailyLine(games, new Date()),
    ...puzzleLines(games, new Date()),
  ]).toEqual([
    'No game has been finished yet, puzzles aside.',
    "Today's daily (seed 20270101): not played yet",
    "Today's puzzle: begun",
    'Puzzles: 0 of 0 solved. Lessons: 4 of 9.',
    'Of 5 puzzles and lessons, the latest 3 are listed. history --json lists them all.',
  ]);
  expect(progressIn(inFolder(home))).toMatchObject({ lesson: 4, newcomer: false });
  expect(finish(SavedGame.resume(inFolder(home), left.id)).game.known).toEqual(left.game.known);
});

test('a day has one daily puzzle: it goes on where it was left, and a second go does not count', () => {
  const home = scratch();
  on('2026-12-31T23:00Z');
  solve(start(home, { daily: true }));
  on('2027-01-01T01:00Z');
  const left = finish(start(home, { daily: true }), 'hint');
  const again = start(home, { daily: true });
  expect(again.id).toBe(left.id);
  expect(solve(again).game.view.share.label).toContain('1 hint, streak 2');

  on('2027-01-02T01:00Z');
  expect(progressIn(inFolder(home)).streak).toBe(2);
  finish(start(home, { daily: true }), 'solution');
  expect(solve(start(home, { daily: true })).game.view.share).toBeUndefined();
  expect(progressIn(inFolder(home)).streak).toBe(0);
});

test('a missed day ends the streak', () => {
  const days = ['20270302', '20270301', '20270228', '20270226'];
  const puzzles = days.map((seed) => ({ mode: 'puzzle', daily: true, result: 'won', seed }));
  expect(['20270302', '20270303', '20270304'].map((today) => dailyRecord(puzzles, today).streak)).toEqual([
    3, 3, 0,
  ]);
});

test.each([
  ['', 2],
  ['2:100', 2],
  ['2:80 2:100', 3],
  ['3:100 2:100', 3],
  ['3:75 3:100', 3],
  ['4:0 4:100', 3],
  ['2:0', 2],
  ['6:100 6:100', 6],
])('after lengths and scores %j, the latest first, the next has %i turns', (results, turns) => {
  const puzzles = results
    .split(' ')
    .filter(Boolean)
    .map((result, seed) => {
      const [length, score] = result.split(':').map(Number);
      return { mode: 'puzzle', seed: `${seed}`, length, score, result: score > 0 ? 'won' : 'lost' };
    });
  expect(suitedLength(puzzles)).toBe(turns);
});

test('the length follows the player only when neither it nor the seed is given', () => {
  const home = scratch();
  for (const seed of ['1', '2']) solve(start(home, { seed, turns: 2 }));
  const { setup } = start(home, {}).game;
  expect([setup.turns, nextPuzzle(setup).turns]).toEqual([3, undefined]);
  expect(start(home, { seed: '1' }).game.setup.turns).toBe(4);
  expect(nextPuzzle(setupOf('puzzle', 1, { turns: 5 })).turns).toBe(5);
});
