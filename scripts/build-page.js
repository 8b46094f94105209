// Bundles the game as one web page, which holds its own style, its coach and its licences.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { deferredImports, inkAtOnce } from './build-plugins.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Has Chromium compile the whole script as it arrives, on another thread, and not each function at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n\n';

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
    format: 'esm',
    ...options,
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    target: ['es2023', 'safari16.4'],
    minify: true,
    legalComments: 'none',
    write: false,
    metafile: true,
    logLevel: 'warning',
    // Yoga asks for its own address, which it would need only to fetch its wasm.
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '""' },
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
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<{ text: string, inputs: string[] }>}
 */
export function bundleWithInk(entry, inkSwaps, options) {
  return bundleForPage(entry, {
    ...options,
    plugins: [deferredImports, inkAtOnce, inkSwaps, inkInBrowser],
    inject: ['source/web/ink-swaps/set-immediate.ts'],
  });
}

/**
 * Nothing may be fetched or sent, and only the shell and the scripts that it unpacks may run. xterm.js writes styles of its own.
 * @param {string} shell
 * @returns {string}
 */
function policyFor(shell) {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(shell).digest('base64')}' blob: 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'img-src data:',
    'manifest-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * An element that holds a script compressed, for the shell to unpack.
 * @param {string} id
 * @param {string} script
 * @returns {string}
 */
function packed(id, script) {
  return `<script type="text/plain" id="${id}">${gzipSync(COMPILE_HINT + script).toString('base64')}</script>`;
}

/**
 * The title's logo as text. This script cannot import TypeScript, so the logo's module is bundled first.
 * @returns {Promise<string>}
 */
async function logo() {
  const { text } = await bundleForPage('source/art/logo.ts');
  const { LOGO } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return LOGO.blocks.join('\n');
}

/**
 * @param {import('esbuild').Plugin} inkSwaps
 * @param {(inputs: readonly string[]) => string} licences
 * @returns {Promise<string>}
 */
export async function buildPage(inkSwaps, licences) {
  const parts = await Promise.all([
    bundleForPage('source/web/shell.ts', { format: 'iife' }),
    bundleForPage('source/web/screen-entry.ts', { format: 'iife' }),
    bundleWithInk('source/web/entry.ts', inkSwaps, { format: 'iife' }),
    bundleForPage('source/web/page.css'),
  ]);
  const [shell, terminal, game, style] = parts;
  // The shell comes before the game, so that it hears the keys while a slow connection is still bringing the rest.
  const scripts = [
    `<script>${shell.text}</script>`,
    packed('terminal', terminal.text),
    packed('game', game.text),
    `<script type="text/plain" id="licences">\n${readFileSync(join(root, 'LICENSE'), 'utf8')}\n\n${licences(parts.flatMap(({ inputs }) => inputs))}</script>`,
  ];
  const icon = readFileSync(join(root, 'source/web/icon.png'), 'base64');
  return readFileSync(join(root, 'source/web/page.html'), 'utf8')
    .replaceAll('%ICON%', `data:image/png;base64,${icon}`)
    .replace('%POLICY%', () => policyFor(shell.text))
    .replace('<!-- %STYLE% -->', () => `<style>${style.text}</style>`)
    .replace('<!-- %LOGO% -->', await logo())
    .replace('<!-- %SCRIPTS% -->', () => scripts.join('\n'));
}
