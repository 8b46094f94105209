import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle } from '../../scripts/build.js';
import { CLI, KEY } from '../../scripts/lib/pty.ts';
import { inPty, launch } from '../support/command.ts';

const MASHER = 'masher --seed 1 --no-animation';

/** Runs a program between some scrollback and a report on the terminal that it left. */
async function inShell(program) {
  const shell = inPty('sh', [
    '-c',
    `seq 1 60; before=$(stty -g); sh -c 'echo "pid $$"; exec "${process.execPath}" ${program}'; echo "exit $?"
     [ "$before" = "$(stty -g)" ] && echo modes kept; echo finished; read never`,
  ]);
  await shell.until('q quit');
  expect(shell.terminal.buffer.active.type).toBe('alternate');
  return Object.assign(shell, { pid: Number(/pid (\d+)/.exec(shell.output)[1]) });
}

function expectHandedBack({ terminal, output }) {
  expect(terminal.buffer.active.type).toBe('normal');
  expect(terminal.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
  expect(output.lastIndexOf('\u001b[?25h')).toBeGreaterThan(output.lastIndexOf('\u001b[?25l'));
}

async function expectRestored(shell, exitCode) {
  await shell.until('finished');
  expect(shell.text).toContain(`exit ${exitCode}\nmodes kept`);
  expect(shell.terminal.buffer.normal.getLine(0).translateToString(true)).toBe('1');
  expectHandedBack(shell);
}

test.each([
  ['q', (shell) => shell.send('q'), 0],
  ['Ctrl+C', (shell) => shell.send('\u0003'), 130],
  ['SIGTERM', (shell) => process.kill(shell.pid, 'SIGTERM'), 143],
  ['SIGHUP', (shell) => process.kill(shell.pid, 'SIGHUP'), 129],
])('screen, cursor, wrapping, echo and scrollback are restored after %s', async (_, end, exitCode) => {
  const shell = await inShell(`"${CLI}" ${MASHER} --coach`);
  await shell.press('2');
  end(shell);
  await expectRestored(shell, exitCode);
});

describe('a thrown error is printed on the restored screen, with exit 1', () => {
  let folder = '';
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'monster-masher-'));
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    await bundle({ crash: 'test/terminal/crashing-app.tsx' }, folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each([
    ['rendering', 'r'],
    ['a key handler', 'k'],
    ['a timer', 't'],
    ['a promise', 'p'],
  ])('from %s', async (_, key) => {
    const shell = await inShell(`"${join(folder, 'crash.js')}"`);
    shell.send(key);
    await expectRestored(shell, 1);
    expect(shell.text).toContain('Error: The test asked for this');
  });
});

test('closing the terminal leaves no process behind, and no crash', async () => {
  const game = await launch(['masher', '--monsters', '20', '--coach']);
  game.child.destroy();
  expect(await game.exited).toMatchObject({ signal: constants.signals.SIGHUP });
});

test('Ctrl+Z hands the terminal back, and fg brings the same frame, at the size it has by then', async () => {
  const shell = inPty('bash', ['--norc', '--noediting', '-i'], { env: { PS1: 'ready>' } });
  shell.send(`"${process.execPath}" "${CLI}" ${MASHER}\r`);
  await shell.until('q quit');
  await shell.press(`2${KEY.down}`);
  const frame = shell.text;

  shell.send('\u001a');
  await shell.until(/Stopped[\s\S]*ready>/);
  expectHandedBack(shell);
  shell.send('fg\r');
  await shell.until(() => shell.text === frame);

  shell.send('\u001a');
  await shell.until(/(Stopped[\s\S]*){2}ready>/);
  shell.resize(100, 30);
  shell.send('fg\r');
  await shell.until(() => shell.lines[29].includes('q quit'));
  await shell.press('1');
  expect(shell.text).toContain('Monster 2 of 5');
});
