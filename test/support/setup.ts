import { createRequire } from 'node:module';
import chalk from 'chalk';
import fc from 'fast-check';
import { afterEach, vi } from 'vitest';
import { amount } from './amount.ts';

fc.configureGlobal({ seed: 20270101, numRuns: amount(20, 60) });

// React's development JSX runtime takes a stack trace for each element, which slows the UI tests. Loading the
// production runtime first puts it in Node's module cache, where the game's files find it. The rest of React
// stays in development mode, which `act` needs. React cannot warn of a missing `key` on these elements.
vi.stubEnv('NODE_ENV', 'production');
createRequire(import.meta.url)('react/jsx-runtime');
vi.unstubAllEnvs();

// Test files share their modules, so timers, mocks and chalk's colour level are reset after every test.
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  chalk.level = 0;
});
