import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';
import { RELEASED, serve } from './site.ts';
import { DESK, inAFight, openBrowser } from './tab.ts';

/** The board and its moves, which a resumed game shows as it was left. */
const board = async (tab) => (await tab.text()).match(/[█▒░·]+ \d+.*\d|Dice[ \d]+/g);

test('a reload, a closed tab and a restarted browser all resume the same turn', async () => {
  const browser = await openBrowser();
  const tab = await browser.open();
  const { game } = await inAFight(tab);
  const before = await board(tab);
  await tab.press('1');
  await tab.hasStored(game.count + 1);
  await expect.poll(() => board(tab)).not.toEqual(before);
  const left = await board(tab);

  await tab.page.reload();
  await expect.poll(() => board(tab)).toEqual(left);
  await tab.page.close();
  const reopened = await browser.open();
  await expect.poll(() => board(reopened)).toEqual(left);
  await browser.context.close();
  const restarted = await (await openBrowser(DESK, browser)).open();
  await expect.poll(() => board(restarted)).toEqual(left);
  await restarted.press('2');
  await restarted.hasStored(game.count + 2);
});

test('where the browser blocks site data, play goes on under a warning, and the game can be exported', async () => {
  const profile = scratch();
  mkdirSync(join(profile, 'Default'));
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify(blocked));
  const tab = await (await openBrowser(DESK, { profile, address: await serve() })).open();
  await tab.shows('Nothing is saved: this browser does not let the page store anything');
  await tab.pick('Monster Masher');
  await tab.shows('1 Attack');
  await tab.press('2', '2');
  await tab.shows('Not saved: this browser does not');
  await tab.press('t');
  await tab.openSettings();
  expect(run(['import', await tab.export()]).stdout).toContain('1 new');
});

test('when the quota is used up, play goes on under a warning, and no turn is lost once there is room', async () => {
  const { open, context, address } = await openBrowser(DESK, { address: await serve() });
  // The quota is set before the first write, because Chromium remembers for a while how much room it last found.
  const browser = await context.newCDPSession(await context.newPage());
  const setQuota = (quotaSize) =>
    browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize });
  await setQuota(1);
  const tab = await open();
  await tab.pick('Monster Masher');
  await tab.shows('1 Attack');
  await tab.press('2');
  await tab.shows("Not saved: this browser's storage is full");
  await setQuota(undefined);
  await tab.press('2');
  await tab.hasStored(2);
  await expect.poll(tab.text).not.toContain('Not saved');
});

test('saves that the browser will not promise to keep get one warning, at the title, with an export', async () => {
  const tab = await (await openBrowser(DESK, { address: await serve() })).open();
  const warning = tab.page.getByText('has not promised to keep your saves');
  await tab.openSettings();
  await tab.import(RELEASED);
  await tab.shows('4 new');
  expect(await warning.count()).toBe(0);
  await tab.press('Escape');
  await warning.waitFor();
  const file = await tab.export(() => tab.button('Export').click());
  expect(run(['import', file]).stdout).toContain('4 new');
  await tab.page.getByText('Exported 4 games.').waitFor();

  await tab.page.reload();
  await tab.openMore();
  expect(await warning.count()).toBe(0);
});

test('saves that the browser promises to keep get no warning', async () => {
  const { open, context } = await openBrowser(DESK, { address: await serve() });
  const tab = await open();
  const browser = await context.newCDPSession(tab.page);
  await browser.send('Browser.grantPermissions', { permissions: ['durableStorage'] });
  await tab.openSettings();
  await tab.import(RELEASED);
  await tab.shows('4 new');
  await tab.press('Escape');
  await tab.openMore();
  expect(await tab.page.evaluate(() => navigator.storage.persisted())).toBe(true);
  expect(await tab.page.getByRole('dialog').count()).toBe(0);
});

test('a hosted page can be installed under its own name and icon, without the link that opened it', async () => {
  const { open, context, address } = await openBrowser(DESK, { address: await serve() });
  const tab = await open('#broken');
  await tab.shows('Campaign');
  const browser = await context.newCDPSession(tab.page);
  const { manifest, errors } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Monster Masher', startUrl: address });
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
});

test('an import names the setting that it changes, and later leaves one that was chosen here', async () => {
  const tab = await (await openBrowser()).open();
  await tab.openSettings();
  await tab.import(RELEASED);
  await tab.shows('Imported 4 games: 4 new. Settings changed: coach is now on.');
  const colourOf = (text) =>
    tab.page.locator('.xterm-rows span', { hasText: text }).evaluate((span) => getComputedStyle(span).color);
  expect(await colourOf('Imported')).not.toBe(await colourOf('are kept in'));
  await tab.pick('Coach');
  await tab.import(RELEASED);
  await tab.shows('coach stays off.');
});

test('a damaged file changes nothing, and its name stays text', async () => {
  const tab = await (await openBrowser()).open();
  await tab.openSettings();
  await tab.import({
    name: '\x1b[2J.gz',
    mimeType: 'application/gzip',
    buffer: Buffer.from([0x1f, 0x8b, 8, 0]),
  });
  await tab.shows('Not imported: \\x1b[2J.gz: is damaged or cut short');
  expect(await tab.games()).toEqual([]);
});
