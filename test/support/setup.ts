import chalk from 'chalk';
import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

fc.configureGlobal({ seed: 20270101, numRuns: 60 });

// Files share their modules, so no test may leave these changed for the next.
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  chalk.level = 0;
});
