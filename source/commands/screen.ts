import chalk from 'chalk';
import { createElement } from 'react';
import type { Thinker } from '../coach/thinker.ts';
import { dataHome } from '../storage/folders.ts';
import { loadSettings } from '../storage/settings.ts';
import { detectAbilities } from '../terminal/abilities.ts';
import { runFullScreen } from '../terminal/full-screen.ts';
import { App } from '../ui/app.tsx';
import { LiveContext } from '../ui/hooks/use-live.ts';
import type { Host } from '../ui/host.ts';
import type { Route } from '../ui/routes.ts';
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
    home: dataHome(),
    abilities,
    requested: flags,
    overrides: flags,
    config: () => configOf(request),
    thinker,
  };
  setImmediate(keepMemorySmall);
  const withoutGlyphs: Host = { ...host, abilities: { ...abilities, unicode: false } };
  const ascii = flags.ascii ?? loadSettings(host.home).settings.ascii;
  return runFullScreen(
    (display, live) =>
      createElement(
        LiveContext,
        { value: live },
        createElement(App, { host: live.wideGlyphs ? withoutGlyphs : host, opening, display }),
      ),
    { measureGlyphs: abilities.unicode && !ascii },
  );
}
