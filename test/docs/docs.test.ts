import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { PROGRAM, withFreshTables } from '../../scripts/docs/tables.ts';
import { amount } from '../support/amount.ts';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const anchorsOf = (page) =>
  all(read(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const FLAGS = [PROGRAM, ...PROGRAM.commands].flatMap(({ options }) => options.map(({ long }) => long));
const OTHER_FLAGS = ['--help', '--allow-git', '--release'];

describe.each(PAGES)('%s', (page) => {
  const text = read(page);

  test("has the game's own data in its tables (npm run docs renews them)", () => {
    expect(text).toBe(withFreshTables(text));
  });

  test('names only flags, scripts and files that exist', () => {
    const missing = [
      ...all(text, /[ `](--[a-z][a-z-]*)/g).filter((flag) => ![...FLAGS, ...OTHER_FLAGS].includes(flag)),
      ...all(text, /npm run ([a-z]+)/g).filter((script) => !(script in manifest.scripts)),
      ...all(text, /`((?:source|scripts|test)\/[\w./-]*)`/g).filter((path) => !existsSync(path)),
      ...all(text, /\]\((?!https?:)([^)#]+)/g).filter((link) => !existsSync(join(dirname(page), link))),
    ];
    expect(missing).toEqual([]);
  });

  test('links only to headings that exist', () => {
    const broken = all(text, /\]\((?!https?:)([^)#]*#[^)]+)\)/g).filter((link) => {
      const [file, anchor] = link.split('#');
      return !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor);
    });
    expect(broken).toEqual([]);
  });
});

test('the guide to adding content names only files that exist', () => {
  const guide = read('docs/architecture.md');
  const paths = [
    ...all(guide, /`((?:content|run)\/[\w./-]+)`/g).map((path) => `source/modes/campaign/${path}`),
    ...all(guide, /`(\w+\.test\.ts)`/g).map((name) => `test/modes/campaign/${name}`),
  ];
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

const EXAMPLES = new Set(
  all(
    [...PAGES.map(read), run(['--help'], { home: tmpdir() }).stdout].join('\n'),
    /^(?: {2}|.*\| `?)?monster-masher( (?:[^\s#>|`]+ ?)+)/gm,
  ).map((line) => line.trim()),
);

test.each([...EXAMPLES])('the example `monster-masher %s` runs', (line) => {
  const home = scratch();
  const fixture = (name) => `test/fixtures/format-1/${name}.jsonl`;
  mkdirSync(join(home, 'unfinished'));
  copyFileSync(fixture('masher-unfinished'), join(home, 'unfinished', '261225-k3x9a.jsonl'));
  copyFileSync(fixture('adventure-finished'), join(home, 'friend.jsonl'));
  // A game or a few show that a simulation's example works as well as a thousand do.
  const words = line.replace(/--games \d+/, `--games ${amount(1, 4)}`).split(' ');
  expect(run(words, { home, input: 'q\n' })).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('error'),
  });
});

test("command.md names every kind in the compendium's JSON", () => {
  const kinds = Object.keys(JSON.parse(run(['compendium', '--json']).stdout));
  expect(read('docs/command.md')).toContain(`{${kinds.join(', ')}}`);
});

test('the README lists every page, and its recording is under 1 MB', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  expect(statSync('docs/demo.svg').size).toBeLessThan(1_000_000);
  expect(EXAMPLES.size).toBeGreaterThan(10);
});
