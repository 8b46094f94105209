// Bundles the game as one web page, which holds its own style, its coach and its licences.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Imports of Ink's that have no meaning in a page, and what stands in for each.
 * @type {Readonly<Record<string, string>>}
 */
const MEANINGLESS = {
  // It reads the source from the disk. The page shows a crash itself.
  './ErrorOverview.js': '() => null',
  'signal-exit': '() => () => {}',
  'is-in-ci': 'false',
  // The painter moves the cursor.
  'cli-cursor': '{ show() {}, hide() {} }',
  'ansi-escapes': '{}',
  // Only for React's developer tools.
  'node:fs': '{}',
  // A menu's own pointer, which the game replaces.
  figures: '{}',
};

/** @type {import('esbuild').Plugin} */
const inkInBrowser = {
  name: 'ink-in-browser',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:node:|\.\/Error|[a-z-]+$)/ }, ({ path, importer }) => {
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
    bundleForPage('source/web/main.ts', {
      plugins: [inkSwaps, inkInBrowser],
      inject: ['source/web/ink-swaps/set-immediate.ts'],
    }),
    bundleForPage('source/web/thinker-worker.ts'),
    bundleForPage('source/web/page.css'),
  ]);
  const [game, coach, style] = parts;
  const scripts = [
    `<script type="module">${game.text}</script>`,
    `<script type="text/plain" id="coach">${coach.text}</script>`,
    `<script type="text/plain" id="licences">\n${readFileSync(join(root, 'LICENSE'), 'utf8')}\n\n${licences(parts.flatMap(({ inputs }) => inputs))}</script>`,
  ];
  return readFileSync(join(root, 'source/web/page.html'), 'utf8')
    .replace('%POLICY%', () => policyFor(game.text))
    .replace('<!-- %STYLE% -->', () => `<style>${style.text}</style>`)
    .replace('<!-- %SCRIPTS% -->', () => scripts.join('\n'));
}
