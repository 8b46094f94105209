import { basename, relative } from 'node:path';
import { printable } from './outside.ts';

/** Writes a path or an id as one argument of a command line, in quotes if it has a space. */
export function asArgument(text: string): string {
  return printable(text).replace(/^.*\s.*$/, '"$&"');
}

/** What the player types to start the game. A clone has no installed command, only its start script. */
export function commandName(): string {
  const [, script = ''] = process.argv;
  return basename(script) === 'start.js' ? `node ${asArgument(relative('.', script))}` : 'monster-masher';
}
