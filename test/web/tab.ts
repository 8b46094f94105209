import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { chromiumOptions } from '../../scripts/lib/browser.ts';
import { findSituation, store } from '../../scripts/lib/situations.ts';
import { DOUBLE_CLICK_MS } from '../../source/terminal/mouse.ts';
import { SEEN_MS } from '../../source/ui/mouse.ts';
import { run } from '../support/command.ts';
import { newGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { readStored, writePage } from './site.ts';

const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
export const DESK = { viewport: { width: 1280, height: 600 } };
export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 664 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 340 } };

/** Runs in the page. True once the game has a screen, or says why it has none. */
const isSettled = () =>
  !document.getElementById('loading') || document.querySelector('.failed, dialog[open]');

/** A browser of its own. Two with one `profile` are the same browser, restarted. */
export async function openBrowser(
  device = DESK,
  { webgl = false, profile = scratch(), address = writePage(), args = [] } = {},
) {
  const options = chromiumOptions(webgl);
  const context = await chromium.launchPersistentContext(profile, {
    ...options,
    args: [...options.args, ...args],
    ...device,
  });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => {
    const url = request.url();
    if (!/^(?:blob|data):/.test(url) && url.split('#')[0] !== address) faults.push(`a request for ${url}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  async function open(link = '', waitUntil = 'load') {
    const page = await context.newPage();
    await page.goto(address + link, { waitUntil });
    if (waitUntil === 'load') await page.waitForFunction(isSettled, null, { polling: 50 });
    return tabOf(page);
  }
  return { context, profile, address, faults, open };
}

function tabOf(page) {
  const rows = () => page.locator('.xterm-rows > div').allTextContents();
  const tab = {
    page,
    rows,
    text: async () => (await rows()).join('\n').replaceAll('\u00a0', ' '),
    shows: (text) => expect.poll(tab.text).toMatch(text),
    /** The summaries in IndexedDB. */
    games: async () => (await page.evaluate(readStored, 'cards')).map(({ summary }) => summary),
    hasStored: (turns) => expect.poll(tab.games).toMatchObject([{ turns }]),
    /** The browser's Back button. Playwright's own would wait for a new document. */
    back: () => page.evaluate(() => history.back()),
    button: (name) => page.getByRole('button', { name, exact: true }),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The middle of the first place where a text stands. */
    async find(text) {
      await tab.shows(text);
      return page.evaluate((wanted) => {
        for (const row of document.querySelectorAll('.xterm-rows > div')) {
          let at = row.textContent.replaceAll('\u00a0', ' ').indexOf(wanted);
          if (at < 0) continue;
          at += wanted.length >> 1;
          for (const span of row.children) {
            const [{ x, y, width, height }, { length }] = [span.getBoundingClientRect(), span.textContent];
            if (at < length) return [x + (width * (at + 0.5)) / length, y + height / 2];
            at -= length;
          }
        }
      }, text);
    },
    /** Waits afterwards, or the next click in the same place would make a double click. */
    async click(text) {
      await page.mouse.click(...(await tab.find(text)));
      await page.waitForTimeout(DOUBLE_CLICK_MS);
    },
    tap: async (text) => page.touchscreen.tap(...(await tab.find(text))),
    /** Picks something that costs nothing, by a click or on a phone by one tap. */
    async pick(text) {
      if (!(await page.evaluate(() => navigator.maxTouchPoints))) return tab.click(text);
      await tab.tap(text);
      return page.waitForTimeout(DOUBLE_CLICK_MS);
    },
    /** Plays a move by two taps. */
    async tapTwice(text) {
      await tab.tap(text);
      await tab.shows(`Tap ${text} again`);
      await page.waitForTimeout(SEEN_MS);
      await tab.tap(text);
      // A tap just after a turn is ignored.
      return page.waitForTimeout(DOUBLE_CLICK_MS);
    },
    /** The title names this menu's rows too, so they are not looked for until it has gone. */
    async openMore() {
      await tab.pick('More');
      await tab.shows('1 History');
    },
    async openSettings() {
      await tab.openMore();
      await tab.pick('Settings');
    },
    async import(file) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tab.pick('Import')]);
      await chooser.setFiles(file);
    },
    async export(start = () => tab.pick('Export')) {
      const [download] = await Promise.all([page.waitForEvent('download'), start()]);
      const file = join(scratch(), download.suggestedFilename());
      await download.saveAs(file);
      return file;
    },
  };
  return tab;
}

/** Has Node export a campaign at its first fight, and plays on with it in a tab. `game` is Node's own. */
export async function inAFight(tab) {
  const situation = findSituation(({ view }) => view.screen === 'battle');
  const home = scratch();
  const id = store(home, situation);
  run(['settings', 'animation', 'off'], { home });
  run(['export', 'saves.gz'], { home });
  await tab.openSettings();
  await tab.import(join(home, 'saves.gz'));
  await tab.shows('1 new');
  await tab.shows(/Animation +off/);
  await tab.press('Escape');
  await tab.pick('Continue');
  await tab.shows('1 Attack');
  const game = newGame(situation.setup);
  for (const choice of situation.choices) game.choose(choice);
  return { game, id, home };
}
