import { describe, expect, test } from 'vitest';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { DOUBLE_CLICK_MS } from '../../source/terminal/mouse.ts';
import { run } from '../support/command.ts';
import { PHONES } from './phones.ts';
import { DESK, inAFight, openBrowser, SIDEWAYS, UPRIGHT } from './tab.ts';

const font = (tab) =>
  tab.page.locator('.xterm-rows').evaluate((rows) => parseFloat(getComputedStyle(rows).fontSize));

test.each([
  ['by keys', DESK, (tab) => tab.press('1')],
  ['by mouse', DESK, (tab) => tab.click('1 Attack')],
  ['by touch at 390x664', UPRIGHT, (tab) => tab.tapTwice('Attack')],
  ['by touch at 844x340', SIDEWAYS, (tab) => tab.tapTwice('Attack')],
])('a fight %s goes as in Node, which imports and replays it', async (_, device, attack) => {
  const tab = await (await openBrowser(device)).open();
  const { game, id, home } = await inAFight(tab);
  expect(await font(tab)).toBeGreaterThanOrEqual(device === SIDEWAYS ? 13 : 14);
  const played = [];
  while (game.view.screen === 'battle') {
    played.push(game.choose('attack'));
    await attack(tab);
    await tab.hasStored(game.count);
  }
  expect(played.length).toBeGreaterThan(2);

  await tab.press('t');
  await tab.openSettings();
  expect(run(['import', await tab.export()], { home }).stdout).toContain('1 played further');
  expect(new FolderStore(home).read(id).turns.slice(-played.length)).toEqual(played);
  expect(run(['replay', id, '--plain'], { home }).stdout).toContain(game.log.at(-1).text);
});

test('a double click is one pick, and the click that brings the focus back is none', async () => {
  const tab = await (await openBrowser()).open();
  const { game } = await inAFight(tab);
  await tab.page.mouse.dblclick(...(await tab.find('2 Defend')));
  await tab.page.evaluate(() => document.activeElement.blur());
  await tab.click('Enter pick');
  // The title is drawn only after the clicks above have been acted on.
  await tab.press('t');
  await tab.shows('Continue');
  await tab.hasStored(game.count + 1);
});

test('the coach thinks on a worker', async () => {
  const tab = await (await openBrowser()).open();
  await inAFight(tab);
  expect(tab.page.workers()).toHaveLength(0);
  await tab.press('c');
  await tab.shows('★');
  expect(tab.page.workers()).toHaveLength(1);
  await tab.press('a', 'y');
  await tab.shows('Review');
  // An ending takes no pick until it could have been seen.
  await tab.page.waitForTimeout(500);
  await tab.click('Review');
  await tab.shows(/^ Review/);
  await tab.shows('Replay from the start');
});

test('no key leaves a blank page, and none is named that would', async () => {
  const tab = await (await openBrowser()).open();
  await tab.shows('Campaign');
  await tab.press('q', 'Control+c', 'Control+z', 'Control+d', 'Escape', '?');
  await tab.shows(/^ Help/);
  expect(await tab.text()).not.toMatch(/quit|monster-masher|Ctrl\+C/i);
});

test('a crash is shown, with a way on', async () => {
  const { open, faults } = await openBrowser();
  const tab = await open();
  await tab.openMore();
  await tab.shows('Settings');
  await tab.page.evaluate(() => {
    Date.prototype.toISOString = () => {
      throw new Error('the clock is broken');
    };
  });
  await tab.press('Escape');
  await tab.page.getByText('the clock is broken').waitFor();
  await tab.page.getByRole('button', { name: 'Start again' }).click();
  await expect.poll(() => tab.text().catch(() => '')).toContain('Campaign');
  expect(faults.splice(0).join()).toContain('the clock is broken');
});

test("the colours follow the system's theme", async () => {
  const tab = await (await openBrowser({ ...DESK, colorScheme: 'dark' })).open();
  const ink = () => tab.page.locator('.xterm-rows').evaluate((rows) => getComputedStyle(rows).color);
  await expect.poll(ink).toBe('rgb(218, 218, 218)');
  const accent = () =>
    tab.page
      .getByText('❯')
      .first()
      .evaluate((pointer) => getComputedStyle(pointer).color);
  await expect.poll(accent).toBe('rgb(0, 175, 255)');
  await tab.page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(ink).toBe('rgb(28, 28, 28)');
  await expect.poll(accent).toBe('rgb(0, 95, 215)');
});

test('with WebGL, a phone gets the whole picture, at all its dots', async () => {
  const { page } = await (await openBrowser(UPRIGHT, { webgl: true })).open();
  const density = () =>
    page
      .locator('canvas:not([class])')
      .first()
      .evaluate((canvas) => canvas.width / canvas.clientWidth);
  const blank = await (await page.context().newPage()).screenshot();
  await page.bringToFront();
  await expect.poll(async () => (await page.screenshot()).length).toBeGreaterThan(blank.length * 2);
  expect(await density()).toBeCloseTo(3, 1);
  expect(await page.locator('.xterm-rows').count()).toBe(0);
});

describe('on a phone', () => {
  test('the screen goes on being drawn however often its size changes', async () => {
    const tab = await (await openBrowser(UPRIGHT)).open();
    await tab.openMore();
    await tab.pick('Compendium');
    await tab.page.setViewportSize(SIDEWAYS.viewport);
    await tab.shows(/Heroes.*Terms/);
    await tab.page.setViewportSize(UPRIGHT.viewport);
    await tab.shows('type any word');
    await tab.pick('back');
    await tab.pick('Feats');
    await tab.shows('Giant Killer');
  });

  test('one tap plays nothing, and turning it keeps the game', async () => {
    const tab = await (await openBrowser(UPRIGHT)).open();
    const { game } = await inAFight(tab);
    await tab.tap('Defend');
    await tab.shows('Tap Defend again');
    expect((await tab.rows()).length).toBeGreaterThanOrEqual(36);
    await tab.page.setViewportSize(SIDEWAYS.viewport);
    await tab.shows(/─{45}/);
    await tab.shows('❯ Defend: tap again');
    await tab.hasStored(game.count);
    await tab.tapTwice('Attack');
    await tab.hasStored(game.count + 1);
  });

  test('taps that land 10 px above a move never play the move above it', async () => {
    const tab = await (await openBrowser(SIDEWAYS)).open();
    const { game } = await inAFight(tab);
    const [x, y] = await tab.find('1 Attack');
    const { height } = await tab.page.locator('.xterm-rows > div').first().boundingBox();
    for (const _tap of [1, 2, 3]) {
      await tab.page.touchscreen.tap(x, y + 2 * height - 10);
      await tab.page.waitForTimeout(DOUBLE_CLICK_MS);
    }
    await tab.shows('Tap the middle of Attack');
    await tab.hasStored(game.count);
  });

  test.each([
    [390, 664, 36],
    [360, 640, 24],
    [375, 553, 24],
    [844, 340, 24],
  ])('at %ix%i a move is at least %i px high, and the footer 24 px', async (width, height, least) => {
    const tab = await (await openBrowser({ ...UPRIGHT, viewport: { width, height } })).open();
    await inAFight(tab);
    const lastRow = await tab.page.locator('.xterm-rows > div').last().boundingBox();
    expect(2 * lastRow.height).toBeGreaterThanOrEqual(least);
    const { columns, rows } = PHONES[`${width}x${height}`];
    expect(await tab.rows()).toHaveLength(rows);
    expect((4 * lastRow.width) / columns).toBeGreaterThanOrEqual(24);
    expect(height - lastRow.y).toBeGreaterThanOrEqual(24);
    if (width < height) return;
    const [x] = await tab.find('help');
    await tab.page.touchscreen.tap(x, height - 1);
    await tab.shows(/^ Help/);
  });

  test('a swipe scrolls, and picks nothing', async () => {
    const { open, context } = await openBrowser(SIDEWAYS);
    const tab = await open();
    await inAFight(tab);
    await tab.tap('help');
    await tab.shows('lines 1-');
    const device = await context.newCDPSession(tab.page);
    for (const [type, ...ys] of [['touchStart', 300], ['touchMove', 250], ['touchMove', 200], ['touchEnd']])
      await device.send('Input.dispatchTouchEvent', { type, touchPoints: ys.map((y) => ({ x: 200, y })) });
    await tab.shows(/lines (?!1-)\d+-/);
  });

  test('there is a keyboard only where there is something to type', async () => {
    const tab = await (await openBrowser(UPRIGHT)).open();
    const field = tab.page.getByRole('textbox', { name: 'Type or paste' });
    const raised = () =>
      tab.page.evaluate(() => document.activeElement.matches('input, textarea:not([inputmode=none])'));
    await tab.openMore();
    expect([await field.count(), await raised()]).toEqual([0, false]);
    await tab.pick('Compendium');
    await field.tap();
    expect(await raised()).toBe(true);
    await field.fill('trombone');
    await field.fill('troll');
    await tab.shows(/❯ +Troll/);
    await tab.tap('clear');
    // The next tap lands in the same place, and must not be taken for the second half of a double tap.
    await tab.page.waitForTimeout(DOUBLE_CLICK_MS);
    await tab.tap('back');
    await expect.poll(async () => [await field.count(), await raised()]).toEqual([0, false]);
  });
});
