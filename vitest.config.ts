import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { inkSwap } from './scripts/build.js';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
/** Those that replace a module, or measure their process's memory. */
const isolated = files.filter((file) => /vi\.mock\(|maxRSS/.test(readFileSync(file, 'utf8')));
/** It holds the swapped Ink to stock Ink's frames. */
const STOCK_INK = 'test/terminal/ink-swaps.test.tsx';

/** Frames are tested on the Ink that ships. */
const shippedInk = {
  plugins: [
    { name: 'ink-swaps', enforce: 'pre', resolveId: (path, importer = '') => inkSwap(path, importer) },
  ],
  test: { server: { deps: { inline: [/node_modules[\\/](?:ink|ink-[\w-]+|widest-line)[\\/]/] } } },
};

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    env: { TZ: 'UTC', FORCE_COLOR: '0' },
    // Generous, so that a slow machine fails nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // Loading the game anew for each file is slow, so the rest share a process.
    projects: [
      {
        ...shippedInk,
        extends: true,
        test: {
          ...shippedInk.test,
          name: 'shared',
          include: files,
          exclude: [...isolated, STOCK_INK],
          isolate: false,
        },
      },
      { ...shippedInk, extends: true, test: { ...shippedInk.test, name: 'isolated', include: isolated } },
      { extends: true, test: { name: 'stock-ink', include: [STOCK_INK] } },
    ],
  },
});
