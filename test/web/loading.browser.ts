import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOGO } from '../../source/art/logo.ts';
import { serveSlowly, writePage } from './site.ts';
import { DESK, openBrowser, UPRIGHT } from './tab.ts';

/** Opens the page on a connection that has brought the logo, and holds the game back until `finish` is called. */
async function halfLoaded(device) {
  const { address, finish } = await serveSlowly();
  const tab = await (await openBrowser(device, { address })).open('', 'commit');
  const waitForLogo = () =>
    tab.page.waitForFunction(() => document.getElementById('game'), null, { polling: 50 });
  await waitForLogo();
  return { tab, finish, waitForLogo };
}

test('the logo comes first, and the keys that are pressed meanwhile reach the title in order', async () => {
  const { tab, finish } = await halfLoaded(DESK);
  expect(await tab.page.locator('#loading pre').innerText()).toBe(LOGO.blocks.join('\n'));
  await tab.press('ArrowDown', 'j', 'Enter');
  finish();
  await tab.shows('2 Defend');
  expect(await tab.page.locator('#loading').count()).toBe(0);
  await expect.poll(tab.games).toMatchObject([{ mode: 'masher', turns: 0 }]);
});

test('a key that is pressed before a resumed fight is on show plays no move', async () => {
  const { tab, finish, waitForLogo } = await halfLoaded(DESK);
  await tab.press('2');
  finish();
  await tab.shows('2 Defend');
  await tab.hasStored(0);
  await tab.page.reload({ waitUntil: 'commit' });
  await waitForLogo();
  await tab.press('2', '2');
  finish();
  await tab.shows('2 Defend');
  await tab.press('?');
  await tab.shows(/^ Help/);
  await tab.hasStored(0);
});

test('a tap that began on the logo picks nothing, even if the page hears of it after the title is drawn', async () => {
  const { tab, finish } = await halfLoaded(UPRIGHT);
  const madeAt = Date.now() / 1000;
  finish();
  const [x, y] = await tab.find('Monster Masher');
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x, y }],
    timestamp: madeAt,
  });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await tab.openMore();
  expect(await tab.games()).toEqual([]);
});

test('a page that was cut short says so', async () => {
  const address = writePage();
  writeFileSync(new URL(address), readFileSync(new URL(address)).subarray(0, 200_000));
  const { open, faults } = await openBrowser(DESK, { address });
  const tab = await open();
  await expect.poll(() => tab.page.locator('#loading').innerText()).toContain('This file may be incomplete');
  await expect.poll(() => faults).toHaveLength(1);
  faults.length = 0;
});
