// Bundles the game into dist/. Plain JavaScript, because Node 20 runs it before anything is built.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';
import { deferredImports, inkAtOnce } from './build-plugins.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** What is imported for features that the game never reaches. `crypto` is for seedrandom to seed itself. */
const UNREACHED =
  /^(?:\.\/devtools\.js|react-devtools-core|ws|terminal-size|wrap-ansi|patch-console|crypto)$/;

/**
 * Imports of Ink's and of ink-select-input's that are slow to load, and that do work which the game does itself. Each has its stand-in.
 * @type {Readonly<Record<string, string>>}
 */
const NEEDLESS = {
  // The game reports a crash after it has left the full screen, where Ink's crash screen would never be seen.
  './ErrorOverview.js': '() => null',
  // source/terminal/terminal.ts restores the terminal however the process ends.
  'signal-exit': '() => () => {}',
  // ink-select-input takes only its default pointer from here, and the game draws its own.
  figures: "{ pointer: '❯' }",
};

const IN_INK = /node_modules[\\/]ink[\\/]/;
const SWAPPED =
  /^(?:\.\/(?:output|get-max-width|measure-text|wrap-text|sanitize-ansi)\.js|widest-line)$|\/AccessibilityContext\.js$/;

/**
 * The file that stands in for one of Ink's imports, if any. The tests' Ink is given the same.
 * @param {string} path
 * @param {string} importer
 * @returns {string | undefined}
 */
export function inkSwap(path, importer) {
  if (!SWAPPED.test(path) || !IN_INK.test(importer)) return undefined;
  const name = path.includes('Accessibility') ? 'accessibility-context' : path.replace(/^\.\/|\.js$/g, '');
  return join(root, 'source/terminal/ink-swaps', `${name}.ts`);
}

/** @type {import('esbuild').Plugin} */
export const inkSwaps = {
  name: 'ink-swaps',
  setup(bundler) {
    bundler.onResolve({ filter: SWAPPED }, ({ path, importer }) => {
      const swap = inkSwap(path, importer);
      return swap ? { path: swap } : undefined;
    });
    bundler.onResolve({ filter: /^(?:\.\/ErrorOverview\.js|signal-exit|figures)$/ }, ({ path }) => ({
      path,
      namespace: 'needless',
    }));
    bundler.onLoad({ filter: /./, namespace: 'needless' }, ({ path }) => ({
      contents: `export default ${NEEDLESS[path]};`,
    }));
    // Commander starts processes only for subcommands that are programs of their own, and the game has none.
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'unreached' } : undefined,
    );
    bundler.onResolve({ filter: UNREACHED }, ({ path }) => ({ path, namespace: 'unreached' }));
    bundler.onLoad({ filter: /./, namespace: 'unreached' }, ({ path }) => ({
      contents: `export default () => { throw new Error(${JSON.stringify(`${path} is not bundled`)}); };`,
    }));
  },
};

/**
 * Gives Node's own modules and React named exports, of which the bundle keeps those that are used. Left
 * alone, it copies every member for each file that imports one, and some members load much that is never used.
 * The bundle also cannot start without it: this turns their imports into `require`, which a script can run.
 * @type {import('esbuild').Plugin}
 */
const namedExports = {
  name: 'named-exports',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:node:.*|react|react\/jsx-runtime)$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'named' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'named' }, ({ path }) => {
      const names = Object.keys(createRequire(import.meta.url)(path)).filter((name) => name !== 'default');
      const members = names.map(
        (name) => `export const ${name} = /* @__PURE__ */ Reflect.get(all, '${name}');`,
      );
      const contents = [`const all = require('${path}');`, 'export default all;', ...members].join('\n');
      return { contents, resolveDir: root };
    });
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
 * Makes a bundle what scripts/launcher.cjs expects: ASCII, which V8 holds in half the memory, with its
 * hash as its last line. esbuild has already escaped all but regular expressions.
 * @param {string} file
 */
function seal(file) {
  const code = readFileSync(file, 'utf8').replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(file, `${code}// ${createHash('sha256').update(code).digest('hex')}`);
}

/**
 * Each entry point becomes NAME.bundle.js, and NAME.js which starts it.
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
    entryNames: '[name].bundle',
    // Only a script can have a code cache, and cli.ts uses top-level await, so the module's body goes in a function.
    format: 'esm',
    banner: { js: '(async function(require,launcherUrl){"use strict";' },
    footer: { js: '})' },
    supported: { 'dynamic-import': false },
    platform: 'node',
    target: 'node20',
    // Short names make a start a tenth quicker. The launcher reads a crash's stack trace by the map.
    minify: true,
    sourcemap: 'external',
    sourcesContent: false,
    lineLimit: 200,
    metafile: true,
    logLevel: 'warning',
    // Development React leaks memory.
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      'import.meta.url': 'launcherUrl',
    },
    plugins: [deferredImports, inkAtOnce, inkSwaps, namedExports],
  });
  // Node starts a CommonJS file sooner than a module.
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
  for (const name of Object.keys(entryPoints)) {
    const stem = join(outdir, name);
    copyFileSync(join(root, 'scripts/launcher.cjs'), `${stem}.js`);
    chmodSync(`${stem}.js`, 0o755);
    seal(`${stem}.bundle.js`);
  }
  return Object.keys(metafile.inputs);
}

/** A round into the first battle, so that `continue` opens the board. */
const GAME_TO_CONTINUE = ['1\n1\n1\n1\n1\nq\n', 'campaign', '--plain', '--seed', '1'];

/** Keys and arguments whose code goes into the cache. A cache of everything would be slow to load. */
const REHEARSED = [['jq', 'continue'], ['jq'], ['jq', 'masher'], ['jq', 'adventure', '--hero', 'rogue']];

/**
 * Makes the command's code caches. Each start adds to the cache that it used. If a start fails, the game is only slower.
 * @param {string} command
 * @returns {Promise<(number | null)[]>} each start's exit code
 */
export async function rehearse(command) {
  let home;
  try {
    home = mkdtempSync(join(tmpdir(), 'monster-masher-'));
  } catch {
    return [];
  }
  const env = { MONSTER_MASHER_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' };
  /** @param {readonly string[]} args */
  const start = (args) => {
    const rehearsal = [join(root, 'scripts/rehearsal.cjs'), command, ...args];
    return spawnSync(process.execPath, rehearsal, { cwd: home, env, stdio: 'ignore', timeout: 20_000 })
      .status;
  };
  const prepared = start(GAME_TO_CONTINUE);
  await rm(command.replace(/js$/, 'cache'), { force: true });
  const exitCodes = [prepared, ...REHEARSED.map(start)];
  await rm(home, { recursive: true, force: true });
  return exitCodes;
}

/**
 * @param {string} outdir
 * @returns {Promise<void>}
 */
export async function bundleGame(outdir) {
  const entryPoints = {
    cli: 'source/cli.ts',
    'thinker-thread': 'source/coach/thinker-thread.ts',
    'simulation-thread': 'source/coach/simulation-thread.ts',
  };
  const inputs = await bundle(entryPoints, outdir);
  writeFileSync(join(outdir, 'LICENSES.txt'), licences(inputs));
  writeFileSync(join(outdir, 'page.html'), await buildPage(inkSwaps, licences));
  await rehearse(join(outdir, 'cli.js'));
}
