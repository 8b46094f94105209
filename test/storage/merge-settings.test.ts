import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WEB_SETTING_NAMES } from '../../source/report/settings.ts';
import { mergeSettings } from '../../source/storage/archive/merge-settings.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { DEFAULT_SETTINGS, SETTING_NAMES } from '../../source/storage/settings.ts';
import { archiveOf } from '../support/archives.ts';
import { browserStore } from '../support/browser-store.ts';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';
import { clock } from '../support/stores.ts';

/** A released export, which lists every setting. Only `coach` differs from its default. */
const RELEASED = resolve('test/fixtures/saves-1/saves.gz');

describe.each([
  ['a folder', () => new FolderStore(scratch())],
  ['IndexedDB', () => browserStore()],
])('an import into %s', (_, makeStore) => {
  async function importInto(store, chosen) {
    const other = new MemoryStore(clock);
    other.changeSettings(chosen);
    return mergeSettings(store, (await archiveOf(other)).settings, SETTING_NAMES);
  }

  test.each(SETTING_NAMES)('sets %s if it was never chosen, and otherwise leaves it', async (name) => {
    const [usual, unusual] = [{ [name]: DEFAULT_SETTINGS[name] }, { [name]: !DEFAULT_SETTINGS[name] }];
    for (const [here, theirs, changed, kept] of [
      [{}, unusual, unusual, {}],
      [usual, unusual, {}, usual],
      [unusual, {}, {}, {}],
      [unusual, DEFAULT_SETTINGS, {}, {}],
    ]) {
      const first = await makeStore();
      await first.changeSettings(here);
      const store = (await first.reload?.()) ?? first;
      expect(await importInto(store, theirs)).toEqual({ changed, kept });
      expect(store.settings().settings).toMatchObject({ ...DEFAULT_SETTINGS, ...here, ...changed });
    }
  });
});

test('the web page takes no setting that it could not change back', async () => {
  const theirs = { ascii: true, brief: true, mouse: false, coach: true };
  const { changed } = await mergeSettings(await browserStore(), theirs, WEB_SETTING_NAMES);
  expect(changed).toEqual({ coach: true });
});

test('`import` keeps brief on, and names the setting that it changes', () => {
  const home = scratch();
  run(['settings', 'brief', 'on'], { home });
  expect(run(['import', RELEASED], { home }).stdout).toContain('\nSettings changed: coach is now on.\n');
  expect(new FolderStore(home).settings().settings).toMatchObject({ brief: true, coach: true });
});

test('a released settings file lists every setting, any of which may have been chosen, so all are kept', () => {
  const home = scratch();
  const released = JSON.stringify({ version: 1, ...DEFAULT_SETTINGS, brief: true });
  writeFileSync(join(home, 'settings.json'), released);
  expect(run(['import', RELEASED], { home }).stdout).toContain('as they were set here: coach stays off.\n');
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe(released);
});

test('settings that cannot be read are left alone, under a warning', () => {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), '{');
  expect(run(['import', RELEASED], { home })).toMatchObject({
    stdout: 'Imported 4 games: 4 new.\n',
    stderr: expect.stringContaining('the settings were not imported'),
  });
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{');
});
