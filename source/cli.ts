import { fileURLToPath } from 'node:url';
import { CommanderError } from 'commander';
import { withoutListDashes } from './commands/pasted-code.ts';
import { buildProgram } from './commands/program.ts';
import { Refusal } from './engine/refusal.ts';
import { cause, errorCode } from './text/files.ts';

const REFUSED = 2;

function refuse(problem: string): void {
  process.stderr.write(`error: ${problem}\n`);
  process.exitCode = REFUSED;
}

// An error on stderr is ignored, since there is nowhere to report it. The exit code still tells of a failure.
process.stderr.on('error', () => {});

process.stdout.on('error', (error) => {
  // A closed pipe is not an error: a reader such as `head` has simply read enough.
  if (errorCode(error) === 'EPIPE') process.exit(0);
  if (process.stdout.isTTY) return;
  refuse(`the output cannot be written (${cause(error)})`);
  process.exit();
});

try {
  await buildProgram({
    shippedConfig: fileURLToPath(new URL('../masher.config', import.meta.url)),
    thinkerThread: new URL('./thinker-thread.js', import.meta.url),
    simulationThread: new URL('./simulation-thread.js', import.meta.url),
    page: new URL('./page.html', import.meta.url),
  }).parseAsync(withoutListDashes(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : REFUSED;
  else if (error instanceof Refusal) refuse(error.message);
  else throw error;
}
