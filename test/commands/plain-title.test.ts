import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../source/modes/campaign/content/difficulties.ts';
import { titleEntries } from '../../source/report/title.ts';
import { loadSettings } from '../../source/storage/folder/settings-file.ts';
import { SETTING_NAMES } from '../../source/storage/settings.ts';
import { launch, run } from '../support/command.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

test('the plain title keeps its first four numbers, and offers all that the full one does', async () => {
  const home = scratch();
  storeGame(home, setupOf('masher'), 1);
  const game = await launch(['--plain'], { home, ready: 'Which game' });
  expect(game.text).toMatch(/1\. Campaign\.\s+2\. Monster Masher\.\s+3\. The Adventure\.\s+4\. Continue\.\s/);
  for (const { label } of titleEntries({ now: new Date(), requested: {}, difficulty: 0 }))
    expect(game.text).toContain(`. ${label}`);
});

test('its difficulty is for the campaign, and not for the daily run or a classic', () => {
  const after = (game) => run([], { input: `difficulty\n11\n3\n${game}\nq\n` }).stdout.split(`: ${game}\n`);
  const [title, campaign] = after('campaign');
  expect(title).toMatch(/Highest difficulty won: Rogue none[\s\S]*Please answer with a number from 0 to 10/);
  expect(campaign).toContain(DIFFICULTIES[3].name);
  const [, daily] = after('daily run');
  expect(daily).toMatch(/^Seed: \d{8}\n/);
  expect(daily).not.toContain(DIFFICULTIES[1].name);
  expect(after('adventure')[1]).toContain('Rogue');
});

test('it shows the history and changes settings, and then asks again', () => {
  const home = scratch();
  const { status, stdout } = run([], { home, input: 'history\nsettings\ncoach on\nascii\ncolour\n\nquit\n' });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /No games to list[\s\S]*coach is on[\s\S]*Nothing changed: unknown setting "colour"/,
  );
  expect(loadSettings(home).settings).toMatchObject({ coach: true, ascii: true });
});

test('the settings command shows every setting, and changes one', () => {
  const home = scratch();
  expect(run(['settings'], { home }).stdout.match(/^\w+/gm)).toEqual(SETTING_NAMES);
  expect(run(['settings', 'ASCII', 'Off'], { home }).stdout).toMatch(/^ascii +off /);
  expect(loadSettings(home).settings.ascii).toBe(false);
  run(['settings', 'ascii', 'auto'], { home });
  expect(run(['settings', 'ascii', '--plain'], { home }).stdout).toMatch(/^ascii is auto\. /);
});

test.each([
  [['colour'], '{}', 'unknown setting "colour", expected one of: animation, '],
  [['coach', 'auto'], '{}', 'coach cannot be "auto", expected one of: on, off'],
  [['coach', 'on'], '{', 'settings.json: is damaged'],
])('settings %j over %s is refused', (args, stored, message) => {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), stored);
  expect(run(['settings', ...args], { home })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
