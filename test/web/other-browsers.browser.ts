import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { expect, test } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { codeOf } from '../../source/share/code.ts';
import { run } from '../support/command.ts';
import { setupOf } from '../support/games.ts';
import { RELEASED, serve, writePage } from './site.ts';
import { openFirefox, openWebKit } from './webdriver.ts';

const RACE = codeOf(played(setupOf('masher', 42)));

const healthOn = async (tab) => (await tab.text()).match(/[█▒░·]+ \d+/g);

/** From the title, imports a release's games and goes back, to where the page warns that they may be deleted. */
async function importGames(tab) {
  await tab.press('6');
  await tab.shows('3 Settings');
  await tab.press('3');
  await tab.shows('5 Import');
  await tab.giveFile('5', RELEASED);
  await tab.shows('Imported 4 games: 4 new.');
  await tab.press(Key.ESCAPE);
  await expect.poll(tab.notice).toContain('has not promised to keep your saves');
}

test.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('%s plays, reloads, goes Back, follows a link and imports a file', async (name, openBrowser) => {
  const [address, tab] = [await serve(), await openBrowser()];
  const { driver } = tab;
  await driver.get(address);
  await tab.shows('Campaign');
  await driver.executeScript((link) => location.assign(link), `#${RACE}`);
  await tab.shows('1 Attack');
  for (const turns of [1, 2]) {
    await tab.press('2');
    await tab.hasStored(turns);
  }

  await driver.navigate().refresh();
  await tab.shows('1 Attack');
  const health = await healthOn(tab);
  expect(health).not.toBeNull();
  await driver.get(new URL('/elsewhere', address).href);
  await driver.navigate().back();
  // A page from the browser's cache reloads itself, and a key that is pressed before that is lost.
  await expect
    .poll(() => driver.executeScript('return navigator.locks.query()'))
    .toMatchObject({ held: [{}] });
  await expect.poll(() => healthOn(tab)).toEqual(health);
  await tab.press('2');
  await tab.hasStored(3);
  expect(await tab.notice()).toBeNull();

  await tab.press('?');
  await tab.shows(/^ Help/);
  await tab.back();
  await tab.shows('1 Attack');
  await tab.back();
  await tab.shows('Continue');
  expect(await driver.getCurrentUrl()).toBe(address);

  await importGames(tab);
  expect((await tab.notice()).includes('seven days')).toBe(name === 'WebKit');
  expect(await tab.games()).toHaveLength(5);
});

test('Firefox says why a copy of the file has no saves, downloads an export, and prompts only when asked', async () => {
  const [address, tab] = [writePage(), await openFirefox()];
  const aside = () =>
    tab.driver.executeScript("return document.querySelector('#aside:not([hidden])')?.textContent ?? null");
  await tab.driver.get(address);
  await tab.shows('Campaign');
  await tab.driver.executeScript(() => {
    window.prompts = 0;
    navigator.storage.persist = async () => ++window.prompts < 0;
  });
  await importGames(tab);
  expect([await tab.driver.executeScript('return window.prompts'), await aside()]).toEqual([0, null]);
  await tab.click('Ask Firefox to keep them');
  await expect.poll(tab.notice).toContain('has not promised');
  expect(await tab.driver.executeScript('return window.prompts')).toBe(1);

  await tab.click('Export');
  const imported = () => run(['import', join(tab.downloads, String(readdirSync(tab.downloads)[0]))]).stdout;
  await expect.poll(imported).toContain('4 new');

  const copy = new URL('copy.html', address);
  copyFileSync(new URL(address), copy);
  await tab.driver.get(copy.href);
  await tab.shows('Campaign');
  expect(await tab.games()).toEqual([]);
  expect(await aside()).toContain('by the name and folder of this file');
});

test('Firefox draws with WebGL, unless it resists fingerprinting and would draw noise', async () => {
  const address = await serve();
  const webgl = { 'webgl.disabled': false, 'webgl.force-enabled': true };
  const usual = await openFirefox(webgl);
  await usual.driver.get(address);
  const canvases = () =>
    usual.driver.executeScript("return document.querySelectorAll('#screen canvas').length");
  await expect.poll(canvases).toBeGreaterThan(0);

  const resisting = await openFirefox({ ...webgl, 'privacy.resistFingerprinting': true });
  await resisting.driver.get(address);
  await resisting.shows('Campaign');
});

test('Firefox that blocks site data plays under a warning', async () => {
  const tab = await openFirefox({ 'network.cookie.cookieBehavior': 2 });
  await tab.driver.get(await serve());
  await tab.shows('Nothing is saved: this browser does not let the page store anything');
});
