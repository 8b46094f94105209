// Bundles the game into dist/. Plain JavaScript, because Node 20 runs it before anything is built.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

/** What Ink imports for features that a full-screen game on stand-in streams never reaches. */
const UNREACHED = /^(?:\.\/devtools\.js|react-devtools-core|ws|terminal-size|wrap-ansi|patch-console)$/;

/** @type {import('esbuild').Plugin} */
const inkSwaps = {
  name: 'ink-swaps',
  setup(bundler) {
    const inInk = /node_modules[\\/](?:ink|widest-line)[\\/]/;
    bundler.onResolve(
      { filter: /^(?:\.\/(?:output|measure-text|wrap-text|sanitize-ansi)\.js|string-width)$/ },
      (module) => {
        const name = module.path.replace(/^\.\/|\.js$/g, '');
        return inInk.test(module.importer)
          ? { path: join(root, 'source/terminal/ink-swaps', `${name}.ts`) }
          : undefined;
      },
    );
    bundler.onResolve({ filter: UNREACHED }, ({ path, importer }) =>
      inInk.test(importer) ? { path, namespace: 'unreached' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unreached' }, ({ path }) => ({
      contents: `export default () => { throw new Error(${JSON.stringify(`${path} is not bundled`)}); };`,
    }));
  },
};

/**
 * Importing one of Node's own modules runs every getter on it, which loads much that is never used.
 * @type {import('esbuild').Plugin}
 */
const requiredBuiltins = {
  name: 'required-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      // On newer Node, even listing util's members loads them all. Those it inherits are not listed.
      contents: `module.exports = ${path === 'node:util' ? `Object.create(require('${path}'))` : `require('${path}')`};`,
    }));
  },
};

/**
 * A package's licence file, or for one that ships none, the copy in scripts/notices.
 * @param {string} folder
 * @returns {string}
 */
function notice(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const kept = `scripts/notices/${name}.txt`;
  const own = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const file = own ? join(folder, own) : join(root, kept);
  const text = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  if (text === '')
    throw new Error(`${name} is bundled, but ships no licence text: put its notice in ${kept}`);
  return `${name} (${license})\n\n${text}\n`;
}

/**
 * The licences of the packages that the bundle copies code from.
 * @param {readonly string[]} inputs
 * @returns {string}
 */
export function licences(inputs) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  return [...new Set(folders)]
    .sort()
    .map((folder) => notice(resolve(root, folder)))
    .join('\n\n');
}

/**
 * @param {Record<string, string>} entryPoints
 * @param {string} outdir
 * @returns {Promise<string[]>} the files that went in
 */
export async function bundle(entryPoints, outdir) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir,
    bundle: true,
    // Plain mode and --help then never load Ink or React.
    splitting: true,
    // Yoga uses top-level await.
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // Names stay, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    logLevel: 'warning',
    // Development React leaks memory. Without `fetch`, Yoga decodes its wasm and skips loading HTTP.
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"', fetch: 'undefined' },
    banner: {
      js: 'import{createRequire as __require0}from"node:module";const require=__require0(import.meta.url);',
    },
    plugins: [inkSwaps, requiredBuiltins],
  });
  return Object.keys(metafile.inputs);
}

/**
 * The threads are bundled apart, or they would split the command into many files, each slow to load.
 * @param {string} outdir
 * @returns {Promise<void>}
 */
export async function bundleGame(outdir) {
  const inputs = await Promise.all([
    bundle({ cli: 'source/cli.ts' }, outdir),
    bundle({ 'thinker-thread': 'source/coach/thinker-thread.ts' }, outdir),
    bundle({ 'simulation-thread': 'source/coach/simulation-thread.ts' }, outdir),
  ]);
  writeFileSync(join(outdir, 'LICENSES.txt'), licences(inputs.flat()));
}
