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
import { AFTER_FIRST_FRAME, setV8Flags } from './v8-flags.ts';

const CHALK_LEVELS = { 0: 0, 16: 1, 256: 2 } as const;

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
  setImmediate(setV8Flags, AFTER_FIRST_FRAME);
  const ascii = flags.ascii ?? host.store.settings().settings.ascii;
  return runFullScreen((terminal) => createElement(App, { host, opening, terminal }), abilities, {
    measureGlyphs: abilities.unicode && !ascii,
  });
}
