import { defineConfig } from 'vitest/config';

/** For `npm run test:web`. These need browsers, so their names keep them out of `npm test`. */
export default defineConfig({
  test: {
    include: ['test/web/*.browser.ts'],
    // Generous, so that a slow machine fails nothing.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
  },
});
