import { realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readHistory } from '../../source/storage/folder/history.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { inPty, launch } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

const DOOMED = ['masher', '--seed', '177', '--monsters', '5', '--dice', 'python'];
const REWARD = 'Please choose a reward';
/** A player's look at a new screen. */
const read = () => sleep(450);

function choices(home) {
  const { games } = readHistory(home);
  expect(games).toHaveLength(1);
  return openRecording(home, games[0].id).turns.flatMap(({ choice }) => choice ?? []);
}

test('nothing after q is played, and the last line says how to go on', async () => {
  const home = scratch();
  const game = await launch(['masher', '--seed', '42', '--monsters', '3'], { home });
  game.send('2q\r1');
  await game.exited;
  expect(choices(home)).toEqual(['defend']);
  const { id } = readHistory(home).games[0];
  expect(game.text.trim()).toBe(`Game saved. Go on with: monster-masher continue ${id}`);
});

test("nothing after the title's Quit is played, and with no game there is no last line", async () => {
  const home = scratch();
  const game = await launch([], { home });
  game.send('6k\r21');
  await game.exited;
  expect([readHistory(home).games, game.text.trim()]).toEqual([[], '']);
});

test('a game that was only looked at is not called saved', async () => {
  const game = await launch(['adventure']);
  game.send('q');
  await game.exited;
  expect(game.text.trim()).toBe('Nothing was chosen in the last game, so there is nothing new to save.');
});

test.each(['--animation', '--no-animation'])(
  'with %s, keys from a fight stop at its ending',
  async (flag) => {
    const home = scratch();
    const game = await launch([...DOOMED, flag], { home });
    game.send(`${'1'.repeat(12)}j\r`);
    await game.until('Play again with a new seed');
    expect(choices(home)).toEqual(Array(4).fill('attack'));
    await read();
    game.send('3');
    await game.until('Daily run');
    game.send('q');
    await game.exited;
    expect(game.text).toContain('Game saved. Watch it again with: monster-masher replay ');
  },
);

test('keys typed from the title reach the first fight, but no reward, even in a game picked up later', async () => {
  const home = scratch();
  const first = await launch(['--dice', 'mars', '--seed', '42'], { home });
  first.send('3111111');
  await first.until(REWARD);
  first.send('q');
  await first.exited;
  expect(choices(home)).toHaveLength(2);

  const second = await launch([], { home });
  await second.press('c11');
  expect(second.text).toContain(REWARD);
  await read();
  second.send('2');
  await second.until('Your Strength has increased');
});

test('started from a clone, the parting line names a command that a clone has', async () => {
  const home = scratch();
  const start = resolve('scripts/start.js');
  const game = inPty(process.execPath, [start, 'masher', '--seed', '1'], { home, columns: 200 });
  await game.until('q quit');
  game.send('q');
  await game.exited;
  expect(game.text).toContain(`Go on with: node ${relative(realpathSync(home), start)} continue `);
});
