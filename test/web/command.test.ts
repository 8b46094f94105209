import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

test('web writes one page of at most 1 MB, with its policy and its licences, and says where', () => {
  const home = scratch();
  const file = join(home, 'monster-masher.html');
  expect(run(['web'], { home })).toMatchObject({ status: 0, stdout: expect.stringContaining(file) });
  const page = readFileSync(file);
  expect(page.length).toBeLessThanOrEqual(1_000_000);
  for (const part of [`content="default-src 'none';`, '@xterm/xterm (MIT)'])
    expect(page.includes(part)).toBe(true);
});

test('it replaces an earlier page, and no other file', () => {
  const home = scratch();
  const write = () => run(['web', '--out', 'index.html'], { home });
  expect([write().status, write().status]).toEqual([0, 0]);
  writeFileSync(join(home, 'index.html'), 'my site');
  expect(write()).toMatchObject({ status: 2, stderr: expect.stringContaining('is not a page of this game') });
  expect(readFileSync(join(home, 'index.html'), 'utf8')).toBe('my site');
});

test("the terminal's bundle holds nothing of the page", () => {
  const { sources } = JSON.parse(readFileSync('dist/cli.bundle.js.map', 'utf8'));
  expect(sources).toContain('../source/commands/web.ts');
  expect(sources.filter((file) => /source\/web\/|@xterm|\/idb\//.test(file))).toEqual([]);
});
