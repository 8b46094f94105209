import { spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { CLI, cleanEnv, Pty } from '../../scripts/lib/pty.ts';
import { scratch } from './scratch.ts';

/** Runs the built command on pipes, in a folder that is also its data folder. */
export function run(args, { input = '', home = scratch(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    cwd: home,
    env: { ...cleanEnv(home), ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export function inPty(file, args, options = {}) {
  const pty = new Pty(file, args, { home: options.home ?? scratch(), ...options });
  onTestFinished(() => pty.kill());
  return pty;
}

/** Opens the built command in a terminal, and waits for it to draw. */
export async function launch(args, options = {}) {
  const game = inPty(process.execPath, [CLI, ...args], options);
  await game.until(options.ready ?? 'q quit');
  return game;
}
