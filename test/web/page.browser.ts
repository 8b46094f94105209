import { expect, test } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { codeOf } from '../../source/share/code.ts';
import { setupOf } from '../support/games.ts';
import { DESK, inAFight, openBrowser } from './tab.ts';

/** Waits until the page has stepped on or off its extra entry in the history, as it has long before a hand could act. */
const standsAt = (tab, depth) => expect.poll(() => tab.page.evaluate('history.state?.depth')).toBe(depth);

async function backTo(tab, text) {
  await standsAt(tab, 1);
  await tab.back();
  await tab.shows(text);
}

async function backLeaves(tab) {
  await standsAt(tab, 0);
  await tab.back();
  await expect.poll(() => tab.page.url()).toBe('about:blank');
}

test('Back closes one screen at a time, and leaves the site only from the title', async () => {
  const tab = await (await openBrowser()).open();
  await tab.openMore();
  await tab.pick('Compendium');
  await tab.shows(/^ Compendium/);
  await tab.press('?');
  await tab.shows(/^ Help/);
  const entries = await tab.page.evaluate('history.length');
  await backTo(tab, /^ Compendium/);
  await backTo(tab, '1 History');
  await backTo(tab, 'Campaign');
  expect(await tab.page.evaluate('history.length')).toBe(entries);

  // Esc must take the extra entry away too, or the next Back would do nothing.
  await tab.openMore();
  await tab.press('Escape');
  await tab.shows('Campaign');
  await backLeaves(tab);
});

test('Back in a fight closes what is open, and then goes to the title with no turn spent', async () => {
  const { open, address } = await openBrowser();
  const tab = await open();
  const { game } = await inAFight(tab);
  await tab.page.reload();
  await tab.shows('1 Attack');
  await tab.press('l');
  await expect.poll(tab.text).not.toContain('1 Attack');
  await backTo(tab, '1 Attack');
  await backTo(tab, 'Continue');
  await tab.hasStored(game.count);

  await tab.pick('Continue');
  await tab.shows('1 Attack');
  await tab.page.goto(`${address}#replay=${codeOf(played(setupOf('masher', 42)))}`);
  await tab.shows(/turn \d+ of \d+/);
  await tab.back();
  await tab.shows('Continue');
  await backLeaves(tab);
});

test('a zoom of 125% enlarges the text, and Ctrl+wheel is left to the browser', async () => {
  const [width, height] = [1920, 950];
  const tab = await (await openBrowser({ viewport: { width, height } })).open();
  await tab.shows('Campaign');
  const font = () =>
    tab.page.locator('.xterm-rows').evaluate((rows) => parseFloat(getComputedStyle(rows).fontSize));
  const [before, rows] = [await font(), (await tab.rows()).length];
  // To a page, a zoom is a window with fewer pixels, each of which is larger.
  await tab.page.setViewportSize({ width: width / 1.25, height: height / 1.25 });
  await expect.poll(async () => (await tab.rows()).length).toBeLessThan(rows);
  expect((await font()) * 1.25).toBeGreaterThan(before * 1.15);

  const isBlocked = (ctrlKey) =>
    tab.page.locator('.xterm-screen').evaluate((screen, withCtrl) => {
      const turn = {
        ctrlKey: withCtrl,
        deltaY: -120,
        clientX: 400,
        clientY: 300,
        bubbles: true,
        cancelable: true,
      };
      return !screen.dispatchEvent(new WheelEvent('wheel', turn));
    }, ctrlKey);
  expect([await isBlocked(false), await isBlocked(true)]).toEqual([true, false]);
});

test('a wish for reduced motion turns animation off, until the player turns it on', async () => {
  const tab = await (await openBrowser({ ...DESK, reducedMotion: 'reduce' })).open();
  await tab.openSettings();
  await tab.shows(/Animation +off/);
  await tab.export();
  await tab.shows('Exported');
  await tab.shows(/Animation +off/);
  await tab.pick('Animation');
  await tab.shows(/Animation +on/);
  await tab.page.reload();
  await tab.openSettings();
  await tab.shows(/Animation +on/);
});
