import chalk from 'chalk';
import fc from 'fast-check';
import React from 'react';
import { afterEach, vi } from 'vitest';
import { amount } from './amount.ts';

fc.configureGlobal({ seed: 20270101, numRuns: amount(20, 60) });

// React takes a stack trace for each element until it has counted too many, which is a quarter of a frame's cost.
Object.defineProperty(
  React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
  'recentlyCreatedOwnerStacks',
  { get: () => Number.POSITIVE_INFINITY, set() {} },
);

// Files share their modules, so no test may leave these changed for the next.
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  chalk.level = 0;
});
