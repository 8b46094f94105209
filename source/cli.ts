#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { buildProgram } from './commands/program.ts';
import { Refusal } from './engine/refusal.ts';
import { errorCode } from './text/files.ts';

// A reader such as `head` that has heard enough is no error.
process.stdout.on('error', (error) => {
  if (errorCode(error) === 'EPIPE') process.exit(0);
  if (!process.stdout.isTTY) throw error;
});

try {
  await buildProgram({
    shippedConfig: fileURLToPath(new URL('../masher.config', import.meta.url)),
    thinkerThread: new URL('./thinker-thread.js', import.meta.url),
    simulationThread: new URL('./simulation-thread.js', import.meta.url),
  }).parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stderr.write(`error: ${error.message}\n`);
  process.exitCode = 2;
}
