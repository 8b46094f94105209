import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { furthestCopies } from '../../source/records/copies.ts';
import { dailyRecord } from '../../source/records/puzzles.ts';
import { winRecords } from '../../source/records/win-records.ts';
import { dailyLine, recordLines } from '../../source/report/games.ts';
import { summaryOf } from '../../source/storage/journal/summary.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { run } from '../support/command.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

const NOW = new Date('2027-01-31T12:00Z');
const DAY = '20270131';

/** A copy of today's daily run, or of another setup, as it stood `turn` minutes after it began. */
function copy(result, turn, score, { setup = setupOf('campaign', DAY, { daily: true }), practice } = {}) {
  const header = { id: 'first', started: '2027-01-31T10:00:00.000Z', revision: 1, setup };
  const at = new Date(Date.parse(header.started) + turn * 60_000).toISOString();
  const last = { turn, at, practice, standing: { result, score, hero: 'rogue', place: 'Somewhere' } };
  return summaryOf(`copy-${turn}`, 'file', { header, last });
}

test.each([
  ['a win leads a longer unfinished copy', copy('won', 5, 10), copy(undefined, 9, 50)],
  ['a win leads a longer loss', copy('won', 5, 10), copy('lost', 9, 50)],
  ['a loss leads a longer unfinished copy', copy('lost', 5, 10), copy(undefined, 9, 50)],
  ['the better of two wins leads', copy('won', 5, 50), copy('won', 9, 10)],
  ['a win that counts leads one in practice', copy('won', 5, 10), copy('won', 9, 50, { practice: true })],
  ['the longer of two unfinished copies leads', copy(undefined, 9, 10), copy(undefined, 5, 50)],
])('%s, in either order', (_, ahead, behind) => {
  expect([furthestCopies([ahead, behind]), furthestCopies([behind, ahead])]).toEqual([[ahead], [ahead]]);
});

test('a second game on the same seed is no copy, even if it began at the same time', () => {
  const games = [copy('won', 5, 10), { ...copy('lost', 9, 50), firstId: 'second' }];
  expect(furthestCopies(games)).toEqual(games);
});

test('a daily run and a daily puzzle keep their win beside a copy that was lost earlier', () => {
  const runs = [copy('won', 9, 50), copy('lost', 5, 10)];
  expect(dailyLine(runs, NOW)).toBe(dailyLine(runs.slice(0, 1), NOW));
  expect(recordLines(runs, NOW)).toEqual(recordLines(runs.slice(0, 1), NOW));
  const setup = setupOf('puzzle', DAY, { daily: true, turns: 3 });
  const puzzles = [copy('won', 9, 50, { setup }), copy('lost', 5, 0, { setup })];
  expect(dailyRecord(puzzles, DAY)).toMatchObject({ streak: 1, today: { result: 'won' } });
});

/** Two folders with one game, which the second has won and the first has left after `defends` other moves. */
function twoMachines(defends) {
  const [first, second] = [scratch(), scratch()];
  const { id } = storeGame(first, setupOf('masher', 1, { monsters: 3 }), 0);
  cpSync(first, second, { recursive: true });
  const [left, won] = [first, second].map((home) => SavedGame.resume(inFolder(home), id));
  while (!won.game.result) won.choose('attack');
  for (let turn = 0; turn < defends; turn++) left.choose('defend');
  left.close();
  won.close();
  expect([left.game.result, won.game.result]).toEqual([undefined, 'won']);
  return { first, second, left, won };
}

const recordsIn = (home) => winRecords(inFolder(home).store.list('history').games, new Date());

test('a win counts on both machines once each has imported the other', () => {
  const { first, second } = twoMachines(1);
  const file = join(scratch(), 'saves.gz');
  for (const [from, to] of [
    [first, second],
    [second, first],
  ]) {
    run(['export', file], { home: from });
    expect(run(['import', file], { home: to }).stdout).toContain('went another way');
    expect(recordsIn(to)).toMatchObject([{ games: 1, wins: 1 }]);
  }
});

test.each(['ID', 'ID (conflicted copy)', 'renamed'])(
  'a win counts in a synced folder beside a longer unfinished copy called %s',
  (name) => {
    const { second, left, won } = twoMachines(5);
    expect(left.game.count).toBeGreaterThan(won.game.count);
    mkdirSync(join(second, 'unfinished'), { recursive: true });
    writeFileSync(join(second, 'unfinished', `${name.replace('ID', left.id)}.jsonl`), left.recording().text);
    expect(recordsIn(second)).toMatchObject([{ games: 1, wins: 1 }]);
  },
);

test.each(['coached', 'practice'])(
  'a longer unfinished copy takes on the mark %s from a shorter one',
  (mark) => {
    const copies = [copy(undefined, 9, 10), { ...copy(undefined, 5, 10), [mark]: true }];
    expect(furthestCopies(copies)).toMatchObject([{ turns: 9, [mark]: true }]);
  },
);

test('a win is marked by a coached copy, but a practice copy never takes it away', () => {
  const copies = [
    copy('won', 9, 10),
    { ...copy(undefined, 5, 10), coached: true },
    copy(undefined, 6, 10, { practice: true }),
  ];
  expect(winRecords(copies, NOW)).toMatchObject([{ wins: 1, coached: { games: true } }]);
});

test.each([
  ['ID (conflicted copy)', 0],
  ['ID (conflicted copy)', 2],
  ['renamed', 2],
])('an unmarked copy called %s, %i turns ahead, hides no mark', (name, ahead) => {
  const [home, other] = [scratch(), scratch()];
  const { id } = storeGame(home, setupOf('masher', 1, { monsters: 50 }), 2);
  cpSync(home, other, { recursive: true });
  const [marked, unmarked] = [home, other].map((folder) => SavedGame.resume(inFolder(folder), id));
  marked.markCoached();
  marked.close();
  for (let turn = 0; turn < ahead; turn++) unmarked.choose('defend');
  unmarked.close();
  writeFileSync(join(home, 'unfinished', `${name.replace('ID', id)}.jsonl`), unmarked.recording().text);
  const [game] = furthestCopies(inFolder(home).store.list('history').games);
  expect(game).toMatchObject({ coached: true, turns: 2 + ahead });
  const resumed = SavedGame.resume(inFolder(home), game.id);
  resumed.close();
  expect(resumed.recording().last).toMatchObject({ coached: true, turn: 2 + ahead });
});
