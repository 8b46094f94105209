import chalk from 'chalk';
import { createElement } from 'react';
import type { Thinker } from '../coach/thinker.ts';
import { detectAbilities } from '../terminal/abilities.ts';
import { runFullScreen } from '../terminal/full-screen.ts';
import { commandName } from '../text/command-name.ts';
import { App } from '../ui/app.tsx';
import type { Host } from '../ui/host.ts';
import type { Route } from '../ui/routes.ts';
import { machine } from './machine.ts';
import { configOf, type Request } from './request.ts';

const CHALK_LEVELS = { 0: 0, 16: 1, 256: 2 } as const;

const V8_FLAGS: readonly string[] = [
  // Every frame is short-lived garbage, which V8 would answer by growing the heap some 25 MB.
  '--optimize-for-size',
  '--semi-space-growth-factor=1',
  // Optimising React with less inlined takes a few MB less, and the coach's code is ready sooner too.
  '--max-inlined-bytecode-size-cumulative=200',
];

/** This waits for the first frame, because a changed flag makes Node compile its own modules afresh. */
async function keepMemorySmall(): Promise<void> {
  try {
    (await import('node:v8')).setFlagsFromString(V8_FLAGS.join(' '));
  } catch {
    // Bun has no V8 to tune.
  }
}

export function runApp(request: Request, opening: Route, thinker: Thinker): Promise<never> {
  const { flags } = request;
  const abilities = detectAbilities(process.stdout, process.env);
  // Left alone, chalk ignores NO_COLOR and gives up under CI.
  chalk.level = CHALK_LEVELS[abilities.colours];
  const host: Host = {
    ...machine(),
    command: commandName(),
    requested: flags,
    overrides: flags,
    config: () => configOf(request),
    thinker,
  };
  setImmediate(keepMemorySmall);
  const ascii = flags.ascii ?? host.store.settings().settings.ascii;
  return runFullScreen((terminal) => createElement(App, { host, opening, terminal }), abilities, {
    measureGlyphs: abilities.unicode && !ascii,
  });
}
