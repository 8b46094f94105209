// The game's modules, bundled once for a run of the tests. Through Vite each would be transformed by
// itself, and every use of an import would call a getter, which makes the rules several times slower.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { inkSwap } from '../build.js';

/** These are bundled too, with the build's swaps. */
export const INK = ['ink', 'ink-select-input', 'ink-testing-library'];
const IMPORT = /^(?:import|export) (?!type )[^;]*?'([^']+)'(?: with [^;]*)?;$|\bimport\('([^']+)'\)/gm;

/** The files, by their whole paths, and the packages that a file names where a pattern finds them. */
export function modulesNamed(file: string, pattern: RegExp): string[] {
  return [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, one, other]) => {
    const name = one ?? other ?? '';
    return name.startsWith('.') ? resolve(dirname(file), name) : name;
  });
}

function importsIn(folder: string): Map<string, string[]> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => resolve(folder, name));
  return new Map(files.map((file) => [file, modulesNamed(file, IMPORT)]));
}

const SOURCE = importsIn('source');

/** Some modules, and those of the game that import one of them, however indirectly. */
export function withImporters(modules: readonly string[]): Set<string> {
  const found = new Set(modules);
  for (const module of found) {
    for (const [file, imports] of SOURCE) if (imports.includes(module)) found.add(file);
  }
  return found;
}

const packages: Plugin = {
  name: 'packages',
  setup(bundler) {
    // The filter leaves out the game's own imports, because each call from esbuild is slow.
    bundler.onResolve({ filter: /^[^.]|\.js$/ }, ({ path, importer, kind }) => {
      const swap = inkSwap(path, importer);
      if (swap) return { path: swap };
      if (path.startsWith('.') || kind === 'entry-point' || INK.includes(path)) return undefined;
      // The tests must have the same copy of a package as the game. Only Ink's own are copied in.
      const shared = !importer.includes('node_modules') || /^(?:react|chalk|ws)(?:$|[/-])/.test(path);
      return shared ? { external: true } : undefined;
    });
  },
};

/**
 * Bundles all that the tests, the scripts and the modules in `unbundled` import, and gives the file
 * that stands for each. The files last until this process ends.
 */
export async function prebuild(unbundled: readonly string[]): Promise<Map<string, string>> {
  const imported = [
    ...[...importsIn('test').values(), ...importsIn('scripts').values()].flat(),
    ...unbundled.flatMap((file) => SOURCE.get(file) ?? []),
  ];
  const modules = [...INK, ...new Set(imported.filter((name) => SOURCE.has(name)))];
  // Vitest leaves whatever is under node_modules to Node.
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outdir = mkdtempSync(join(cache, 'prebuilt-'));
  process.once('exit', () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    entryPoints: modules.map((module, index) => ({ in: module, out: `${index}` })),
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'warning',
    // For those of Ink's packages that are CommonJS.
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
    plugins: [packages],
  });
  return new Map(modules.map((module, index) => [module, join(outdir, `${index}.mjs`)]));
}
