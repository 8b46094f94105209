import { expect, test } from 'vitest';
import { run } from '../support/command.ts';
import { inAFight, openBrowser } from './tab.ts';

const lockOf = ({ page }) => page.getByRole('dialog').getByText('open in another tab');

/** Opens a fight in one tab, and takes it over in a second. */
async function twoTabs() {
  const browser = await openBrowser();
  const first = await browser.open();
  const { game } = await inAFight(first);
  const second = await browser.open();
  await lockOf(second).waitFor();
  expect((await second.text()).trim()).toBe('');
  await second.button('Play here').click();
  await second.shows('1 Attack');
  await lockOf(first).waitFor();
  return { browser, first, second, turns: game.count };
}

test('a tab may take the game over, wait for it, or take it back', async () => {
  const { browser, first, second, turns } = await twoTabs();
  await second.press('2');
  await second.hasStored(turns + 1);

  await first.button('Play here').click();
  await lockOf(second).waitFor();
  await first.shows('1 Attack');
  await first.press('2');
  await first.hasStored(turns + 2);

  await second.page.close();
  const third = await browser.open();
  await lockOf(third).waitFor();
  await first.page.close();
  await third.shows('1 Attack');
  await third.press('2');
  await third.hasStored(turns + 3);
});

test('neither Esc nor a broken link unlocks a tab, which opens by itself when the other closes', async () => {
  const { browser, first, second, turns } = await twoTabs();
  await first.page.goto(`${browser.address}#broken`);
  await first.press('Escape', 'Escape', 'Escape', '1', '1');
  await lockOf(first).waitFor();
  await second.press('2');
  await second.hasStored(turns + 1);
  expect(await second.text()).not.toContain('Not saved');

  await second.page.close();
  await first.button('Go on').click();
  await first.shows('1 Attack');
  await first.press('2');
  await first.hasStored(turns + 2);
});

test('a reload keeps the game in the tab that had it', async () => {
  const { browser, first, second, turns } = await twoTabs();
  const third = await browser.open();
  await lockOf(third).waitFor();
  await second.page.reload();
  await second.shows('1 Attack');
  await first.page.reload();
  await lockOf(first).waitFor();
  await lockOf(third).waitFor();
  await second.press('2');
  await second.hasStored(turns + 1);
});

test('a tab that loses the game with unsaved turns offers to export them', async () => {
  const browser = await openBrowser();
  const first = await browser.open();
  const { home } = await inAFight(first);
  await first.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await first.press('2');
  await first.shows('Not saved');
  await (await browser.open()).button('Play here').click();
  const file = await first.export(() => first.button('Export').click());
  expect(run(['import', file], { home }).stdout).toContain('1 played further');
});
