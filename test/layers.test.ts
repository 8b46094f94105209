import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const REACT = /^(?:react|ink)(?:$|[-/])/;

/** The ids and limits that a game is started with, and the calendar. */
const OPEN_TO_ALL = ['game-setup.ts', 'clock.ts'];

/** What each folder of source/ may import besides itself. `react` stands for React and Ink. */
const MAY_IMPORT = {
  'game-setup.ts': [],
  'clock.ts': [],
  engine: [],
  art: ['engine'],
  text: ['engine'],
  words: ['engine', 'text'],
  config: ['engine', 'text', 'modes'],
  modes: ['engine', 'text', 'words', 'art'],
  coach: ['engine', 'text', 'words', 'modes'],
  records: ['engine', 'text', 'modes'],
  storage: ['engine', 'text', 'modes', 'records'],
  share: ['engine', 'text', 'modes', 'records', 'storage'],
  report: ['engine', 'text', 'words', 'modes', 'coach', 'records', 'storage', 'share', 'config'],
  plain: ['engine', 'text', 'words', 'modes', 'coach', 'records', 'storage', 'share', 'config', 'report'],
  json: ['engine', 'text', 'words', 'records', 'share', 'plain'],
  terminal: ['react'],
  ui: [
    'engine',
    'text',
    'words',
    'art',
    'modes',
    'coach',
    'records',
    'storage',
    'share',
    'config',
    'report',
    'terminal',
    'react',
  ],
};

/** These wire the rest together, and may import anything. */
const WIRING = ['commands', 'cli.ts', 'web'];

/** Narrower bans: nothing under the first path imports from the second. */
const NEVER = [
  // Rules touch no file.
  ['modes/', 'text/files.ts'],
  // The battle names no monster, move or relic.
  ['modes/campaign/battle/', 'modes/campaign/content/'],
  // Nothing live can change a past revision.
  ['modes/revisions/', 'modes/campaign/'],
  ['modes/revisions/', 'modes/puzzle/'],
  ['modes/revisions/', 'game-setup.ts'],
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
        ![layer, ...OPEN_TO_ALL, ...(MAY_IMPORT[layer] ?? [])].includes(layerOf(path)) ||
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

const codeOf = (file) => readFileSync(`source/${file}`, 'utf8');

/** The ways in which code can reach into the campaign or the puzzles: an import, or a cast to one of their types. */
function reachesIntoRules(file, code) {
  return [
    ...importsOf(file, code).filter((path) => /^modes\/(?:campaign|puzzle)\//.test(path)),
    ...(code.match(/\bas (?:readonly )?(?:Campaign|Puzzle|Masher|Adventure)(?:Known|Secret|Event)\b/g) ?? []),
  ].map((reach) => `${file}: ${reach}`);
}

test('only modes/ and coach/ know the campaign and the puzzles', () => {
  const outside = FILES.filter((file) => !['modes', 'coach'].includes(layerOf(file)));
  expect(outside.flatMap((file) => reachesIntoRules(file, codeOf(file)))).toEqual([]);
});

test.each([
  ['commands/options.ts', "import { KITS } from '../modes/campaign/content/kits.ts';"],
  ['ui/pages/play.tsx', "import type { PuzzleKnown } from '../../modes/puzzle/state.ts';"],
  ['share/ghost.ts', 'const { map } = known as CampaignKnown;'],
])('%s would be caught knowing them at %j', (file, code) =>
  expect(reachesIntoRules(file, code)).toHaveLength(1),
);

test('modes/ gives the front ends nothing of the campaign or the puzzles by a re-export', () => {
  const doorways = FILES.filter((file) => /^modes\/[^/]+$/.test(file));
  expect(doorways.filter((file) => /^export [^;=(]* from '/m.test(codeOf(file)))).toEqual([]);
});

/** Some files, and all that they import however indirectly, types included. */
function reachedFrom(starts) {
  const reached = new Set(starts);
  for (const file of reached)
    for (const path of importsOf(file, codeOf(file))) if (FILES.includes(path)) reached.add(path);
  return [...reached];
}

const MACHINE = /['"]node:|\bprocess\b[.[]|\bBuffer\b|SharedArrayBuffer|Date\.now\(|new Date\(\)|'env-paths'/;
const touchingTheMachine = (starts) => reachedFrom(starts).filter((file) => MACHINE.test(codeOf(file)));

test('the app and the memory store reach neither Node nor the time of day, so that a browser can run them', () => {
  const app = FILES.filter((file) => file.startsWith('ui/') || file.startsWith('share/'));
  expect(touchingTheMachine([...app, 'storage/memory-store.ts'])).toEqual([]);
  expect(touchingTheMachine(['storage/folder/folder-store.ts'])).toContain('text/files.ts');
});

test.each(['modes/', 'modes/campaign/', 'storage/'])('the folders of %s form no circle', (root) => {
  const folderOf = (path) =>
    path.startsWith(root) ? /^[^/]+(?=\/)/.exec(path.slice(root.length))?.[0] : undefined;
  const edges = FILES.flatMap((file) =>
    importsOf(file, codeOf(file)).map((path) => [folderOf(file), folderOf(path)]),
  ).filter(([from, to]) => from && to && from !== to);
  expect(edges).not.toEqual([]);
  for (const [start] of edges) {
    const reached = new Set(edges.flatMap(([from, to]) => (from === start ? [to] : [])));
    for (const folder of reached) for (const [from, to] of edges) if (from === folder) reached.add(to);
    expect([...reached]).not.toContain(start);
  }
});

test('nothing that a player runs uses rmSync or cpSync, which some Nodes get wrong under non-ASCII paths on Windows', () => {
  const scripts = readdirSync('scripts').filter((file) => /\.c?js$/.test(file));
  const code = [...FILES.map((file) => `source/${file}`), ...scripts.map((file) => `scripts/${file}`)];
  expect(code.filter((file) => /\b(?:rm|cp)Sync\b/.test(readFileSync(file, 'utf8')))).toEqual([]);
});
