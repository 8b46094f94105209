import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLI, cleanEnv } from '../../scripts/lib/pty.ts';
import { ANSWER_LIMIT, answersFrom } from '../../source/plain/answers.ts';
import { Dialogue } from '../../source/plain/dialogue.ts';
import { streamChannel } from '../../source/plain/stream-channel.ts';
import { inPty, runProcess } from '../support/command.ts';
import { newGame, setupOf } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const GAME = `"${process.execPath}" "${CLI}"`;
const IN_DELETED_FOLDER = 'mkdir gone && cd gone && rmdir ../gone &&';

function shell(line) {
  const home = scratch();
  const { status, stdout, stderr } = spawnSync('sh', ['-c', line], {
    cwd: home,
    env: cleanEnv(home),
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

async function answersIn(chunks) {
  const answers = [];
  for await (const answer of answersFrom(Readable.from(chunks))) answers.push(answer);
  return answers;
}

describe('answers', () => {
  test('are the same lines in UTF-8 and UTF-16, however the reads fall', async () => {
    const text = '\ufeff1\r\n\r\nZo\u00eb\rq\n\nlast';
    const files = [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        fc.array(fc.integer({ min: 2, max: 40 })),
        async (file, cuts) => {
          const starts = [0, ...cuts.toSorted((a, b) => a - b)];
          const chunks = starts.map((start, index) => file.subarray(start, starts[index + 1]));
          expect(await answersIn(chunks)).toEqual(['1', '', 'Zo\u00eb', 'q', '', 'last']);
        },
      ),
    );
  });

  test('may be as long as the limit, and no longer', async () => {
    const longest = 'x'.repeat(ANSWER_LIMIT);
    expect(await answersIn([Buffer.from(`${longest}\n`)])).toEqual([longest]);
    await expect(answersIn([Buffer.from(`${longest}x\n`)])).rejects.toThrow('too long');
  });

  test('wait while the reader of the output has stalled, and go on when it reads', async () => {
    const output = new PassThrough({ highWaterMark: 1024 });
    const input = Readable.from([Buffer.from(`${'y\n'.repeat(2000)}2\n`)]);
    const asked = new Dialogue(streamChannel(input, output, true)).ask(newGame(setupOf('masher')).view.menu);
    await setImmediate();
    expect(output.writableLength).toBeGreaterThan(0);
    expect(output.writableLength).toBeLessThan(2048);
    output.resume();
    expect(await asked).toMatchObject({ id: 'defend' });
  });

  test('may be a, d or defense', () => {
    const story = (input) => runProcess(['masher', '--seed', '1'], { input }).stdout.replace(/\?: .*/g, '');
    expect(story('A\nd\nDefense\ndefence\na\n')).toBe(story('1\n2\n2\n2\n1\n'));
  });
});

test.each([
  ['masher </dev/zero', 'an answer is too long, expected a line of at most 65536 characters'],
  ['masher 0>/dev/null', 'the input cannot be read (bad file descriptor)'],
  ['history 1</dev/null', 'the output cannot be written (bad file descriptor)'],
])('`%s` is one line and exit 2', (line, message) => {
  expect(shell(`${GAME} ${line}`)).toMatchObject({ status: 2, stderr: `error: ${message}\n` });
});

test('a masher.config from a pipe lasts from the title to the game', () => {
  const line = `printf '1\\n3\\n' | { printf 'masher\\nq\\n' | ${GAME} --config /dev/fd/3; } 3<&0`;
  expect(shell(line)).toMatchObject({ status: 0, stdout: expect.stringContaining('Monster 1 of 3') });
});

describe.runIf(existsSync('/dev/full'))('on a full disk', () => {
  test.each(['history', '--help', 'masher', 'simulate masher --games 1'])(
    '`%s` says so in one line',
    (line) => {
      expect(shell(`${GAME} ${line} >/dev/full`)).toMatchObject({
        status: 2,
        stderr: 'error: the output cannot be written (no space left on device)\n',
      });
    },
  );

  test('an error that cannot be told keeps its exit code', () => {
    expect(shell(`${GAME} nope 2>/dev/full`).status).toBe(2);
  });
});

describe('in a working folder that has been deleted', () => {
  test('threads run', () => {
    expect(shell(`${IN_DELETED_FOLDER} ${GAME} simulate masher --games 2`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2 games simulated'),
    });
  });

  test('the screen opens', async () => {
    const game = inPty('sh', ['-c', `${IN_DELETED_FOLDER} exec ${GAME} masher`]);
    await game.until('Monster 1 of 5');
    game.send('q');
    expect((await game.exited).exitCode).toBe(0);
  });

  test.each([`${GAME} masher --config ../masher.config`, `MONSTER_MASHER_HOME=data ${GAME} history`])(
    'a relative path is refused, and never looked for elsewhere (%#)',
    (line) => {
      expect(shell(`${IN_DELETED_FOLDER} ${line}`)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^error: ".*" is relative to a working folder that is gone .*\n$/),
      });
    },
  );
});

// Root may search any folder.
test.skipIf(process.getuid?.() === 0)('a working folder that cannot be searched has no masher.config', () => {
  const line = `mkdir shut && cd shut && chmod 0 . && echo q | ${GAME} masher`;
  expect(shell(`${line}; chmod 700 "$HOME/shut"`)).toMatchObject({
    stdout: expect.stringContaining('Monster 1 of 5'),
    stderr: '',
  });
});
