import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const REACT = /^(?:react|ink)(?:$|[-/])/;

/** The ids and limits that a game is started with, which are open to all. */
const SETUP = 'game-setup.ts';

/** What each folder of source/ may import besides itself. `react` stands for React and Ink. */
const MAY_IMPORT = {
  [SETUP]: [],
  engine: [],
  art: ['engine'],
  text: ['engine'],
  config: ['engine', 'text'],
  modes: ['engine', 'text', 'art'],
  coach: ['engine', 'text', 'modes'],
  storage: ['engine', 'text', 'modes'],
  report: ['engine', 'text', 'modes', 'coach', 'storage', 'config'],
  plain: ['engine', 'text', 'modes', 'coach', 'report'],
  json: ['engine', 'text', 'plain'],
  terminal: ['react'],
  ui: ['engine', 'text', 'art', 'modes', 'coach', 'storage', 'config', 'report', 'terminal', 'react'],
};

/** These wire the rest together, and may import anything. */
const WIRING = ['commands', 'cli.ts'];

/** Narrower bans: nothing under the first path imports from the second. */
const NEVER = [
  // Rules touch no file.
  ['modes/', 'text/files.ts'],
  // The battle names no monster, move or relic.
  ['modes/campaign/battle/', 'modes/campaign/content/'],
];

const FILES = readdirSync('source', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll('\\', '/'));

const layerOf = (path) => path.split('/')[0];

/** As paths within source/, or `react`. Other packages are open to all. */
function importsOf(file, code) {
  return [...code.matchAll(/\b(?:from |import[ (])'([^']+)'/g)].flatMap(([, name]) => {
    if (name.startsWith('.')) return [posix.join(posix.dirname(file), name)];
    return REACT.test(name) ? ['react'] : [];
  });
}

function forbiddenImports(file, code) {
  const layer = layerOf(file);
  if (WIRING.includes(layer)) return [];
  return importsOf(file, code)
    .filter(
      (path) =>
        ![layer, SETUP, ...(MAY_IMPORT[layer] ?? [])].includes(layerOf(path)) ||
        NEVER.some(([from, to]) => file.startsWith(from) && path.startsWith(to)),
    )
    .map((path) => `${file} imports ${path}`);
}

test('imports run one way, as docs/architecture.md draws them', () => {
  expect(new Set(FILES.map(layerOf))).toEqual(new Set([...Object.keys(MAY_IMPORT), ...WIRING]));
  expect(FILES.flatMap((file) => forbiddenImports(file, readFileSync(`source/${file}`, 'utf8')))).toEqual([]);
});

test.each([
  ['engine/game.ts', "import type {\n  Host,\n} from '../ui/host.ts';"],
  ['coach/campaign/bots.ts', "export { Lock } from '../../storage/lock.ts';"],
  ['plain/play.ts', "const { Box } = await import('ink');"],
  ['modes/index.ts', "import '../text/files.ts';"],
])('%s would be caught at %j', (file, code) => expect(forbiddenImports(file, code)).toHaveLength(1));
