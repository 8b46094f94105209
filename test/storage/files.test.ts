import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeSettings } from '../../source/storage/folder/settings-file.ts';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

test.each([
  ['a file', true],
  ['a file that is not there yet', false],
])('a linked settings.json is written through, to %s', (_, exists) => {
  const home = scratch();
  const [link, target] = [join(home, 'settings.json'), join(home, 'dotfiles', 'masher.json')];
  mkdirSync(join(home, 'dotfiles'));
  if (exists) writeFileSync(target, '{"brief": true}');
  symlinkSync(join('dotfiles', 'masher.json'), link);
  storeSettings(home, { coach: true });
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(target, 'utf8'))).toMatchObject({
    coach: true,
    ...(exists && { brief: true }),
  });
});

test('a file that is replaced keeps its permissions', () => {
  const home = scratch();
  storeSettings(home, {});
  chmodSync(join(home, 'settings.json'), 0o600);
  storeSettings(home, { coach: true });
  expect(statSync(join(home, 'settings.json')).mode & 0o777).toBe(0o600);
});

test.runIf(process.platform === 'linux')(
  'a relative XDG_DATA_HOME is ignored, with a word on where the old games are',
  () => {
    const home = scratch();
    const setUnder = (base) =>
      run(['settings', 'coach', 'on'], {
        home,
        env: { MONSTER_MASHER_HOME: '', HOME: home, XDG_DATA_HOME: base },
      });
    const usual = join(home, '.local/share/monster-masher');
    expect(setUnder('data')).toMatchObject({
      status: 0,
      stderr: `warning: XDG_DATA_HOME is ignored, since "data" is relative. Earlier releases kept games in data/monster-masher, under the working folder: copy any into ${usual}\n`,
    });
    expect([existsSync(join(usual, 'settings.json')), existsSync(join(home, 'data'))]).toEqual([true, false]);
    expect(setUnder(join(home, 'data')).stderr).toBe('');
    expect(existsSync(join(home, 'data/monster-masher/settings.json'))).toBe(true);
  },
);
