import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
/** Those that replace a module, or measure their process's memory. */
const isolated = files.filter((file) => /vi\.mock\(|maxRSS/.test(readFileSync(file, 'utf8')));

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
      { extends: true, test: { name: 'shared', include: files, exclude: isolated, isolate: false } },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
  },
});
