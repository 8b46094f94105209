// Bundles the game as one web page, which holds its own style, its coach and its licences.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { deferredImports, inkAtOnce } from './build-plugins.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * The source of a stand-in for a module. Reading any member that is not in `members` throws an error that names it.
 * @param {string} module
 * @param {Readonly<Record<string, string>>} [members]
 * @returns {string}
 */
function withOnly(module, members = {}) {
  return `new Proxy(${JSON.stringify(members)}, {
    get(members, name) {
      if (name in members) return members[name];
      throw new Error('${module}.' + String(name) + ' is not in the web page');
    },
  })`;
}

/**
 * Imports of Ink's that have no meaning in a page, and what stands in for each.
 * @type {Readonly<Record<string, string>>}
 */
const MEANINGLESS = {
  'is-in-ci': 'false',
  // The painter moves the cursor.
  'cli-cursor': '{ show() {}, hide() {} }',
  'ansi-escapes': withOnly('ansi-escapes'),
  // Ink reads files only for React's developer tools.
  'node:fs': withOnly('fs'),
};

/** @type {import('esbuild').Plugin} */
const inkInBrowser = {
  name: 'ink-in-browser',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:node:|[a-z-]+$)/ }, ({ path, importer }) => {
      if (!/node_modules[\\/]ink(?:-select-input)?[\\/]/.test(importer)) return undefined;
      if (/^node:(?:process|stream|buffer|util)$/.test(path))
        return { path: join(root, 'source/web/ink-swaps/machine.ts') };
      return path in MEANINGLESS ? { path, namespace: 'meaningless' } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: 'meaningless' }, ({ path }) => ({
      contents: `export default ${MEANINGLESS[path]};`,
    }));
  },
};

/**
 * A script or a style sheet as text that can stand in a page, and the files that went into it.
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<{ text: string, inputs: string[] }>}
 */
export async function bundleForPage(entry, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    target: ['es2023', 'safari16.4'],
    minify: true,
    legalComments: 'none',
    write: false,
    metafile: true,
    logLevel: 'warning',
    // Without `fetch`, Yoga decodes its wasm itself, which the policy would otherwise have to allow.
    define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
    alias: { 'node:events': 'events' },
  });
  const text = outputFiles[0]?.text ?? '';
  // esbuild escapes an end tag, but after this one a browser may miss the real end.
  if (text.includes('<!--')) throw new Error(`${entry} holds "<!--", which cannot stand in a page`);
  return { text, inputs: Object.keys(metafile.inputs) };
}

/**
 * Bundles a script that uses Ink, with all that Ink needs in order to run in a page.
 * @param {string} entry
 * @param {import('esbuild').Plugin} inkSwaps
 * @returns {Promise<{ text: string, inputs: string[] }>}
 */
export function bundleWithInk(entry, inkSwaps) {
  return bundleForPage(entry, {
    plugins: [deferredImports, inkAtOnce, inkSwaps, inkInBrowser],
    inject: ['source/web/ink-swaps/set-immediate.ts'],
  });
}

/**
 * Nothing may be fetched or sent, and only this one script may run. xterm.js writes styles of its own.
 * @param {string} script
 * @returns {string}
 */
function policyFor(script) {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'img-src data:',
    'manifest-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * @param {import('esbuild').Plugin} inkSwaps
 * @param {(inputs: readonly string[]) => string} licences
 * @returns {Promise<string>}
 */
export async function buildPage(inkSwaps, licences) {
  const parts = await Promise.all([
    bundleWithInk('source/web/main.ts', inkSwaps),
    bundleForPage('source/web/thinker-worker.ts'),
    bundleForPage('source/web/page.css'),
  ]);
  const [game, coach, style] = parts;
  const scripts = [
    `<script type="module">${game.text}</script>`,
    `<script type="text/plain" id="coach">${coach.text}</script>`,
    `<script type="text/plain" id="licences">\n${readFileSync(join(root, 'LICENSE'), 'utf8')}\n\n${licences(parts.flatMap(({ inputs }) => inputs))}</script>`,
  ];
  const icon = readFileSync(join(root, 'source/web/icon.png'), 'base64');
  return readFileSync(join(root, 'source/web/page.html'), 'utf8')
    .replaceAll('%ICON%', `data:image/png;base64,${icon}`)
    .replace('%POLICY%', () => policyFor(game.text))
    .replace('<!-- %STYLE% -->', () => `<style>${style.text}</style>`)
    .replace('<!-- %SCRIPTS% -->', () => scripts.join('\n'));
}
