import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assassinate } from '../../scripts/lib/assassin.ts';
import { CLI } from '../../scripts/lib/pty.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { amount } from '../support/amount.ts';
import { inPty, launch, runProcess } from '../support/command.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

test('kill -9 at random moments loses no turn and changes no roll', async () => {
  await expect(assassinate('python', amount(1, 4))).resolves.toBeUndefined();
});

test('a game cannot be played twice at once, even while the first player is suspended', async () => {
  const home = scratch();
  const first = await launch(['masher'], { home });
  first.child.kill('SIGSTOP');
  expect(runProcess(['continue'], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`open in process ${first.child.pid}`),
  });
  await first.kill();
  expect(runProcess(['continue'], { home, input: 'q\n' }).status).toBe(0);
});

test.runIf(existsSync('/proc/self'))(
  'a killed game whose parent has not noticed holds nobody up',
  async () => {
    const home = scratch();
    // `sleep` takes the shell's place, and never waits for the game.
    const parent = inPty(
      'sh',
      ['-c', `"${process.execPath}" "${CLI}" masher --plain </dev/tty & echo "pid $!"; exec sleep 600`],
      { home },
    );
    await parent.until('to do?');
    const pid = Number(/pid (\d+)/.exec(parent.text)[1]);
    process.kill(pid, 'SIGKILL');
    await parent.until(() => / Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
    expect(runProcess(['continue'], { home, input: 'q\n' }).status).toBe(0);
  },
);

test('of several that reach for one game together, one gets it', async () => {
  const home = scratch();
  storeGame(home, setupOf('masher'), 1);
  const rivals = [1, 2, 3].map(() => inPty(process.execPath, [CLI, 'continue', '--plain'], { home }));
  await Promise.all(rivals.map((rival) => rival.until(/to do\?|open in process/)));
  expect(rivals.filter(({ text }) => text.includes('to do?'))).toHaveLength(1);
});

test.each(['SIGINT', 'SIGHUP', 'SIGTERM'])('%s ends a plain game and leaves no lock', async (signal) => {
  const home = scratch();
  const game = await launch(['masher', '--plain'], { home, ready: 'to do?' });
  expect(readdirSync(join(home, 'locks'))).toHaveLength(1);
  game.child.kill(signal);
  expect(await game.exited).toMatchObject({ signal: constants.signals[signal] });
  expect(readdirSync(join(home, 'locks'))).toEqual([]);
});

test('closing the terminal on a plain game leaves no lock, and is no crash', async () => {
  const home = scratch();
  const game = await launch(['masher', '--plain'], { home, ready: 'to do?' });
  game.child.destroy();
  expect(await game.exited).toMatchObject({ signal: constants.signals.SIGHUP });
  expect(readdirSync(join(home, 'locks'))).toEqual([]);
});

test('quitting a plain game that is not saved says so', async () => {
  const home = scratch();
  writeFileSync(join(home, 'unfinished'), 'a file is in the way');
  const game = await launch(['masher', '--plain'], { home, ready: 'to do?' });
  game.child.write('q\r');
  await game.until(/to do\?.*q\s+.*Not saved/s);
});

test('two games at once both keep every turn', async () => {
  const home = scratch();
  const games = await Promise.all([1, 2].map(() => launch(['masher', '--seed', '5'], { home })));
  await Promise.all(games.map((game) => game.press('222')));
  expect(readHistory(home).games.map(({ turns }) => turns)).toEqual([3, 3]);
});

test('when the file can grow no more, play goes on under a warning', async () => {
  const home = scratch();
  const game = inPty(
    'sh',
    ['-c', `ulimit -f 4; exec "${process.execPath}" "${CLI}" masher --seed 5 --monsters 50 --no-animation`],
    { home },
  );
  await game.until('q quit');
  await game.press('2'.repeat(20));
  expect(game.text).toContain('Monster 11 of 50');
  expect(game.text).toContain('! Not saved: file too large');
  expect(readHistory(home)).toMatchObject({ games: [{ result: 'unfinished' }], problems: [] });
});
