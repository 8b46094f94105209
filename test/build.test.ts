import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { licences, rehearse } from '../scripts/build.js';
import { scratch } from './support/scratch.ts';

test('every bundled package has its copyright notice in dist/LICENSES.txt', () => {
  const notices = readFileSync('dist/LICENSES.txt', 'utf8').split(/^(?=[@a-z][\w./-]* \([\w .-]+\)\n\n)/m);
  const names = notices.map((notice) => notice.split(' ')[0]);
  expect(names).toEqual(expect.arrayContaining(['react', 'seedrandom', 'yoga-layout']));
  expect(notices.filter((notice) => !/Copyright[\s\S]*Permission/.test(notice))).toEqual([]);
});

test('the build fails on a package that has no notice', () => {
  const folder = join(scratch(), 'node_modules', 'bare');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"name": "bare", "license": "MIT"}');
  expect(() => licences([join(folder, 'index.js')])).toThrow('scripts/notices/bare.txt');
});

test.each([
  ['test', '20.18.3', 'the tests need Node 20.19, or 22.12 or later'],
  ['test', '21.7.3', 'the tests need Node 20.19, or 22.12 or later'],
  ['test', '22.11.0', 'the tests need Node 20.19, or 22.12 or later'],
  ['start', '18.20.0', 'the game needs Node 20 or later'],
])('npm %s on Node %s says what it needs, in one line', (script, version, need) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const { status, stderr } = spawnSync(process.execPath, ['-e', `${pretend}; import('./scripts/ready.js')`], {
    env: { npm_lifecycle_event: script },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, `error: ${need}, found ${version}\n`]);
});

test("the README's commands name this version's tarball, and hold nothing that only some shells take", () => {
  const blocks = readFileSync('README.md', 'utf8')
    .match(/^```sh\n[\s\S]*?^```/gm)
    .join('\n');
  expect(blocks).toContain(`${manifest.name}-${manifest.version}.tgz`);
  expect(blocks).not.toMatch(/[*#&]| -- /);
});

describe('the code cache', () => {
  /** Runs a copy of the built command, after `change` has had its way with the folder. */
  function startCopy(change, command = ['--version']) {
    const dist = scratch();
    for (const name of ['cli.js', 'cli.bundle.js', 'cli.cache', 'cli.classics.cache', 'package.json'])
      copyFileSync(join('dist', name), join(dist, name));
    change(dist);
    const watch = `const vm = require('node:vm');
      vm.Script = class extends vm.Script {
        constructor(...args) { super(...args); console.log(this.cachedDataRejected === false ? 'cached' : 'compiled'); }
      };`;
    writeFileSync(join(dist, 'watch.js'), watch);
    const args = ['--require', join(dist, 'watch.js'), join(dist, 'cli.js'), ...command];
    return spawnSync(process.execPath, args, { env: {}, encoding: 'utf8' }).stdout;
  }
  const edit = (name, how) => (dist) =>
    writeFileSync(join(dist, name), how(readFileSync(join(dist, name), 'latin1')), 'latin1');

  test('is made by the build, and V8 takes it', () => {
    expect(startCopy(() => {})).toBe(`cached\n${manifest.version}\n`);
  });

  test.each(['masher', 'adventure'])('is a smaller one for %s', (mode) => {
    const without = (name) => startCopy((dist) => rmSync(join(dist, name)), [mode, '--help']);
    expect(without('cli.cache')).toMatch(/^cached\n/);
    expect(without('cli.classics.cache')).toMatch(/^compiled\n/);
  });

  test('comes from starts that all reach their screens', async () => {
    const copy = scratch();
    for (const name of ['dist', 'masher.config']) cpSync(name, join(copy, name), { recursive: true });
    expect(new Set(await rehearse(join(copy, 'dist', 'cli.js')))).toEqual(new Set([0]));
  });

  test.each([
    ['missing', (dist) => rmSync(join(dist, 'cli.cache'))],
    ['cut short', edit('cli.cache', (cache) => cache.slice(0, 100_000))],
    [
      'damaged in one block',
      edit('cli.cache', (cache) => cache.slice(0, 40_960) + '\0'.repeat(4096) + cache.slice(45_056)),
    ],
    [
      "another platform's",
      edit('cli.cache', (cache) => cache.replace(`["${process.platform}"`, (name) => name.toUpperCase())),
    ],
    ["another Node's", edit('cli.cache', (cache) => cache.replace('"node":"', '"nude":"'))],
    ["another build's of the same length", edit('cli.bundle.js', (code) => `${code.slice(0, -1)}x`)],
  ])('is done without when it is %s', (_, change) => {
    expect(startCopy(change)).toBe(`compiled\n${manifest.version}\n`);
  });
});
