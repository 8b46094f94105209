import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { inkSwap } from './scripts/build.js';
import { INK, modulesNamed, prebuild, withImporters } from './scripts/lib/prebuilt.ts';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.test\.tsx?$/.test(name))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
/** Those that replace a module, or measure their process's memory. */
const isolated = files.filter((file) => /vi\.mock\(|maxRSS/.test(readFileSync(file, 'utf8')));
/** It holds the swapped Ink to stock Ink's frames. */
const STOCK_INK = 'test/terminal/ink-swaps.test.tsx';

// A bundled module cannot be given another import, so these go through Vite where that is needed.
const overMocks = withImporters(isolated.flatMap((file) => modulesNamed(file, /vi\.mock\('([^']+)'/g)));
const overInk = withImporters(INK);
// So does everything in watch mode, where a bundle would go stale.
const bundled = process.argv.includes('run') ? await prebuild([...overMocks, ...overInk]) : new Map();

function prebuilt(except = new Set()) {
  function resolveId(path, importer = '') {
    const module = path.startsWith('.') ? resolve(dirname(importer), path) : path;
    return except.has(module) ? undefined : bundled.get(module);
  }
  return { name: 'prebuilt', enforce: 'pre', resolveId };
}

/** Frames are tested on the Ink that ships. */
function onShippedInk(test, unbundled) {
  return {
    extends: true,
    plugins: [
      prebuilt(unbundled),
      { name: 'ink-swaps', enforce: 'pre', resolveId: (path, importer = '') => inkSwap(path, importer) },
    ],
    test: { ...test, server: { deps: { inline: [/node_modules[\\/](?:ink|ink-[\w-]+|widest-line)[\\/]/] } } },
  };
}

/**
 * Left to itself, V8 spends more on optimising the rules than a run of the tests gets back. Its flags
 * come and go, and Node will not start with one that it does not know.
 */
const knownFlags = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
const V8_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=150',
  '--interrupt-budget=500000',
  // Large spaces for objects make the garbage collector run less often.
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=512',
  // Every core already has a worker, so the collector's helper threads would only add work.
  '--single-threaded-gc',
].filter((flag) => knownFlags.includes(`${flag.split('=')[0]} (`));

export default defineConfig({
  // Every module must use the JSX runtime that test/support/setup.ts loads. If one used the development runtime,
  // React would warn of a missing key whenever a bundled component placed that module's element beside another.
  oxc: { jsx: { development: false } },
  test: {
    setupFiles: ['test/support/setup.ts'],
    env: { TZ: 'UTC', FORCE_COLOR: '0' },
    // Generous, so that a slow machine fails nothing.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The projects inherit this setting and not the command line's, so the flag is read here.
    maxWorkers: /--maxWorkers[= ](\S+)/.exec(process.argv.join(' '))?.[1] ?? '100%',
    execArgv: V8_FLAGS,
    // Loading the game anew for each file is slow, so the rest share a process.
    projects: [
      onShippedInk({
        name: 'shared',
        include: files,
        exclude: [...isolated, STOCK_INK],
        isolate: false,
        env: { REACT_BUILD: 'production' },
      }),
      onShippedInk({ name: 'isolated', include: isolated }, overMocks),
      { extends: true, plugins: [prebuilt(overInk)], test: { name: 'stock-ink', include: [STOCK_INK] } },
    ],
  },
});
