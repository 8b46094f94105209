import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle } from '../../scripts/build.js';
import { CLI, emulator, KEY } from '../../scripts/lib/pty.ts';
import { inPty, launch } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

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
  expect(terminal.modes).toMatchObject({
    wraparoundMode: true,
    bracketedPasteMode: false,
    mouseTrackingMode: 'none',
  });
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
  ['SIGALRM', (shell) => process.kill(shell.pid, 'SIGALRM'), 128 + constants.signals.SIGALRM],
  ['SIGUSR2', (shell) => process.kill(shell.pid, 'SIGUSR2'), 128 + constants.signals.SIGUSR2],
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
    expect(shell.text).toContain('test/terminal/crashing-app.tsx:7');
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

test('kill %1 ends a game that Ctrl+Z has stopped, even after bg, and leaves no lock', async () => {
  const home = scratch();
  const shell = inPty('bash', ['--norc', '--noediting', '-i'], { home, env: { PS1: 'ready>' } });
  shell.send(`set -b; "${process.execPath}" "${CLI}" ${MASHER}\r`);
  await shell.until('q quit');
  shell.send('\u001a');
  await shell.until(/Stopped[\s\S]*ready>/);
  shell.send('bg\r');
  await shell.until(/(Stopped[\s\S]*){2}/);
  shell.send('kill %1\r');
  await shell.until('Terminated');
  expect(readdirSync(join(home, 'locks'))).toEqual([]);
});

test('with no alternate screen, what was on show is kept, and the prompt follows it', async () => {
  const shell = await inShell(`"${CLI}" ${MASHER}`);
  shell.send('q');
  await shell.until('finished');
  const plain = emulator(80, 24);
  await new Promise((done) => plain.write(shell.output.replaceAll('\u001b[?1049', '\u001b[?9999'), done));
  const { normal } = plain.buffer;
  const lines = Array.from({ length: normal.length }, (_, row) =>
    normal.getLine(row).translateToString(true),
  );
  expect(lines.join('\n')).toMatch(/^1\n(\d+\n){59}pid \d+\nGame saved.*\nexit 0\nmodes kept\nfinished\s*$/);
});

test('a limit on the size of files ends the saving but not the game, and the last line says so', async () => {
  const shell = inPty('sh', [
    '-c',
    `ulimit -f 1; "${process.execPath}" "${CLI}" ${MASHER}; echo "exit $?"; read never`,
  ]);
  await shell.until('q quit');
  await shell.press('2222');
  shell.send('tq');
  await shell.until('exit 0');
  expect(shell.text).toMatch(/^Not saved: file too large/);
  expect(shell.text).not.toContain('Game saved');
  expectHandedBack(shell);
});
