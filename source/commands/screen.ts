import chalk from 'chalk';
import { createElement } from 'react';
import { threadedThinker } from '../coach/thinker.ts';
import { dataHome } from '../storage/folders.ts';
import { detectAbilities } from '../terminal/abilities.ts';
import { runFullScreen } from '../terminal/full-screen.ts';
import { App } from '../ui/app.tsx';
import type { Host } from '../ui/host.ts';
import type { Route } from '../ui/routes.ts';
import { configOf, type Request } from './request.ts';

const CHALK_LEVELS = { 0: 0, 16: 1, 256: 2 } as const;

export function openScreen(request: Request, opening: Route): Promise<never> {
  const { flags, installation } = request;
  const abilities = detectAbilities(process.stdout, process.env);
  // Left alone, chalk ignores NO_COLOR and gives up under CI.
  chalk.level = CHALK_LEVELS[abilities.colours];
  const host: Host = {
    home: dataHome(),
    abilities,
    wishes: flags,
    overrides: flags,
    config: () => configOf(request),
    thinker: threadedThinker(installation.thinkerThread),
  };
  return runFullScreen((display) => createElement(App, { host, opening, display }));
}
