import { expect, test } from 'vitest';
import { run } from '../support/command.ts';
import { DESK, inAFight, openBrowser } from './tab.ts';

/** The board and its moves, which a resumed game shows as it was left. */
const board = async (tab) => (await tab.text()).match(/\d+\/\d+.*\d|Dice[ \d]+/g);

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

test('a second tab is told that the game is open, and may take it over or wait for it', async () => {
  const browser = await openBrowser();
  const first = await browser.open();
  const { game } = await inAFight(first);
  const isTold = ({ page }) => page.getByText('open in another tab').waitFor();
  const second = await browser.open();
  await isTold(second);
  expect((await second.text()).trim()).toBe('');

  await second.page.getByRole('button', { name: 'Play here' }).click();
  await second.shows('1 Attack');
  await isTold(first);
  await first.press('1');
  await second.press('2');
  await second.hasStored(game.count + 1);

  const third = await browser.open();
  await isTold(third);
  await second.page.close();
  await third.shows('1 Attack');
  await third.press('2');
  await third.hasStored(game.count + 2);

  await first.page.getByRole('button', { name: 'Play here' }).click();
  await isTold(third);
  await expect.poll(() => board(first).catch(() => {})).toEqual(await board(third));
});

test('where storage is refused, play goes on under a warning, and the game can be exported', async () => {
  const { context, open } = await openBrowser();
  await context.addInitScript(() => {
    const refusal = () => new DOMException('', 'SecurityError');
    if (navigator.locks) navigator.locks.request = () => Promise.reject(refusal());
    indexedDB.open = () => {
      throw refusal();
    };
  });
  const tab = await open();
  await tab.shows('Nothing is saved: this browser does not let the page store anything');
  await tab.pick('Monster Masher');
  await tab.shows('1 Attack');
  await tab.press('2', '2');
  await tab.shows('Not saved: this browser does not');
  await tab.press('t');
  await tab.openSettings();
  expect(run(['import', await tab.export()]).stdout).toContain('1 new');
});

test('when storage is full, play goes on under a warning, and no turn is lost once there is room', async () => {
  const tab = await (await openBrowser()).open();
  const { game } = await inAFight(tab);
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await tab.press('2');
  await tab.shows("Not saved: this browser's storage is full");
  await tab.page.evaluate('void makeRoom()');
  await tab.press('2');
  await tab.hasStored(game.count + 2);
  await expect.poll(tab.text).not.toContain('Not saved');
});

test('an import names the setting that it changes, and later leaves one that was chosen here', async () => {
  const tab = await (await openBrowser()).open();
  const released = 'test/fixtures/saves-1/saves.gz';
  await tab.openSettings();
  await tab.import(released);
  await tab.shows('Imported 4 games: 4 new. Settings changed: coach is now on.');
  await tab.pick('Coach');
  await tab.import(released);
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
