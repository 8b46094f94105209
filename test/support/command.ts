import { spawnSync } from 'node:child_process';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { CLI, cleanEnv, Pty } from '../../scripts/lib/pty.ts';
import { amount } from './amount.ts';
import { scratch } from './scratch.ts';

/** Runs the built command on pipes, in a folder that is also its data folder. */
export function runProcess(args, { input = '', home = scratch(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    cwd: home,
    env: { ...cleanEnv(home), ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** Only a failure ever waits this long. */
const PATIENCE_MS = 100_000;
let thread: ReturnType<typeof startThread> | undefined;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('command-thread.cjs', import.meta.url), {
    workerData: { cli: CLI, port: port2, answered },
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { worker, port: port1, answered };
}

function runInThread(args, { input = '', home = scratch() } = {}) {
  thread ??= startThread();
  const { worker, port, answered } = thread;
  const folder = process.cwd();
  // A thread has no working folder of its own.
  process.chdir(home);
  Atomics.store(answered, 0, 0);
  port.postMessage({ args, input, home: process.cwd(), env: cleanEnv(home) });
  // The thread's call to wake us from the last command may come late, so wait again until the answer is there.
  let woken = Atomics.wait(answered, 0, 0, PATIENCE_MS);
  while (woken === 'ok') woken = Atomics.wait(answered, 0, 0, PATIENCE_MS);
  process.chdir(folder);
  const { crash, ...result } = receiveMessageOnPort(port)?.message ?? { crash: 'It never ended' };
  if (!crash) return result;
  void worker.terminate();
  thread = undefined;
  throw new Error(`monster-masher ${args.join(' ')}: ${crash}`);
}

/**
 * As `runProcess`, which the soak always uses. Starting Node is most of what a command costs, so
 * `npm test` runs the same bundle in a thread, unless the test sets the environment.
 */
export function run(args, options = {}) {
  return (options.env ? runProcess : amount(runInThread, runProcess))(args, options);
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
