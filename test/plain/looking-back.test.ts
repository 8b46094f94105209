import { expect, test } from 'vitest';
import { CLI } from '../../scripts/lib/pty.ts';
import { stepThrough } from '../../source/plain/replay.ts';
import { gameTable } from '../../source/report/history-list.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { inPty, launch, run } from '../support/command.ts';
import { record, setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { converse } from '../support/talk.ts';

const turnsIn = (text) => [...text.matchAll(/^Turn (\d+) of \d+\./gm)].map(([, turn]) => Number(turn));

test("a campaign's replay numbers its turns, and --from leaves out those before", () => {
  const home = scratch();
  storeGame(home, setupOf('campaign'), 6);
  const whole = run(['replay', '--plain'], { home }).stdout;
  const rest = run(['replay', '--plain', '--from', '5'], { home }).stdout;
  expect([turnsIn(whole), turnsIn(rest)]).toEqual([
    [1, 2, 3, 4, 5, 6],
    [5, 6],
  ]);
  expect(rest.replace(/^.*\n/, '')).toBe(whole.split('Turn 5 of 6.\n')[1]);
  expect(run(['replay', '--from', '7'], { home })).toEqual({
    status: 2,
    stdout: '',
    stderr: 'error: --from 7 is past the end of this game, which has 6 turns\n',
  });
});

test("a classic's piped replay is numbered only on request", () => {
  const home = scratch();
  storeGame(home, setupOf('masher'), 3);
  const numbered = run(['replay', '--from', '0'], { home }).stdout;
  expect(turnsIn(numbered)).toEqual([1, 2, 3]);
  expect(run(['replay', '--plain'], { home }).stdout).toBe(numbered.replace(/^Turn .*\n/gm, ''));
});

test('stepping goes on, jumps, goes back, answers questions and tells the rest', async () => {
  const recording = record(setupOf('masher', 1, { monsters: 3 }), () => 'defend');
  const step = (...answers) =>
    converse(answers, (dialogue) => stepThrough(dialogue, recording, { numbered: true }));
  expect(turnsIn(await step('', '4', 'back', '99', 'what', '', 'all'))).toEqual([1, 4, 3, 4, 5, 6]);
  expect(turnsIn(await step('', 'q', ''))).toEqual([1]);
  expect(await step('2', 'status')).toContain('Enter for turn 3: status\nMonster 2 of 3.\n');
});

test('on a terminal, a plain replay waits for Enter, and the full screen starts at --from', async () => {
  const home = scratch();
  storeGame(home, setupOf('masher'), 4);
  const [replay] = await Promise.all([
    launch(['replay', '--plain', '--from', '3'], { home, ready: 'Enter for turn 4:' }),
    launch(['replay', '--from', '3'], { home, ready: 'after turn 2 of 4. Turn 3:' }),
  ]);
  expect(turnsIn(replay.text)).toEqual([3]);
  replay.send('\r');
  expect((await replay.exited).exitCode).toBe(0);
  expect(replay.text).toContain('Turn 4 of 4.');
});

test('on a terminal the history fits 80 columns, or reads as sentences; a pipe gets every column', async () => {
  const home = scratch();
  storeGame(home, setupOf('adventure', '1234567890123', { hero: 'paladin' }));
  storeGame(home, setupOf('campaign', 2, { difficulty: 10, daily: true, hero: 'jackie' }), 2);
  const { games } = readHistory(home);
  const [table, sentences] = await Promise.all(
    [[], ['--plain']].map(async (flags) => {
      const terminal = inPty(process.execPath, [CLI, 'history', ...flags], { home });
      await terminal.exited;
      return terminal.output.split('\r\n');
    }),
  );
  expect([...table, ...sentences].filter(({ length }) => length > 80)).toEqual([]);
  expect(table[0]).toMatch(/^Id +Played +Mode +Hero +Result +Score +Notes$/);
  expect(table[2]).toMatch(new RegExp(`^${games[0].id} .* Campaign +Jackie +unfinished +0 +daily D10$`));
  expect(sentences.join(' ')).toMatch(
    /Campaign, Jackie Chan: unfinished at .*, score 0, difficulty 10, daily\. Played .*, seed 2, id .* Paladin: won [01] of 1\. Best score/,
  );
  expect(run(['history', '--plain'], { home }).stdout).toContain(games[0].file);
  expect(gameTable(games, 100)[0]).toMatch(/Seed$/);
  expect(gameTable(games, 45).filter(({ length }) => length > 45)).toEqual([]);
});
