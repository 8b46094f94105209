import chalk from 'chalk';
import fc from 'fast-check';
import { afterEach, vi } from 'vitest';
import { amount } from './amount.ts';
import './react.ts';

fc.configureGlobal({ seed: 20270101, numRuns: amount(20, 60) });

// Test files share their modules, so timers, mocks and chalk's colour level are reset after every test.
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  chalk.level = 0;
});
