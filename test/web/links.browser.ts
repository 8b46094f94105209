import { expect, test } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { codeOf } from '../../source/share/code.ts';
import { DigitWriter } from '../../source/share/digits.ts';
import { seal } from '../../source/share/envelope.ts';
import { writePreamble } from '../../source/share/preamble.ts';
import { setupOf } from '../support/games.ts';
import { inAFight, openBrowser } from './tab.ts';

const CLASSIC = codeOf(played(setupOf('masher', 42)));
const PUZZLE = codeOf(played(setupOf('puzzle', 7, { turns: 2 }), 1));

test('a code opens its challenge, which a reload goes on with', async () => {
  const tab = await (await openBrowser()).open(`#${CLASSIC}`);
  await tab.shows('1 Attack');
  await tab.press('2');
  await tab.hasStored(1);
  await tab.page.reload();
  await tab.shows('1 Attack');
  await tab.press('2');
  await expect.poll(tab.games).toMatchObject([{ mode: 'masher', seed: '42', turns: 2 }]);
});

test('a link outlives a reload until there is a game to resume', async () => {
  const tab = await (await openBrowser()).open(`#${codeOf(played(setupOf('campaign', 3), 9))}`);
  await tab.shows(/^ Race/);
  await tab.page.reload();
  await tab.shows(/^ Race/);
  await tab.press('1');
  await expect.poll(tab.games).toMatchObject([{ mode: 'campaign', seed: '3' }]);
  expect(tab.page.url()).not.toContain('#');
});

test('a code from other rules deals its seed', async () => {
  const digits = new DigitWriter();
  writePreamble(digits, setupOf('masher', 99), 50);
  const tab = await (await openBrowser()).open(`#${seal(digits.value)}`);
  await tab.shows('No ghost: that game is from newer rules.');
  await expect.poll(tab.games).toMatchObject([{ mode: 'masher', seed: '99' }]);
});

test('a link opens a replay, and one that is put in the open page its puzzle', async () => {
  const { open, address } = await openBrowser();
  const tab = await open(`#replay=${CLASSIC}`);
  await tab.shows(/turn \d+ of \d+/);
  expect(await tab.games()).toEqual([]);
  await tab.page.goto(`${address}#${PUZZLE}`);
  await tab.shows('Turn 1 of 2');
  await tab.press('h');
  await expect.poll(tab.games).toMatchObject([{ mode: 'puzzle', seed: '7' }]);
});

test.each([
  [CLASSIC.slice(0, -3), 'the code is cut short'],
  ['<img/src=x/onerror=alert(1)>\x1b[2J', 'expected a code'],
])('the link %j is refused in words, and stays text', async (link, cause) => {
  const tab = await (await openBrowser()).open(`#${link}`);
  await tab.page.getByText(cause).waitFor();
  expect(await tab.page.locator('img').count()).toBe(0);
  await tab.page.getByRole('button', { name: 'Go on' }).click();
  await tab.press('?');
  await tab.shows(/^ Help/);
});

test('a good link closes the complaint about a bad one', async () => {
  const tab = await (await openBrowser()).open(`#${CLASSIC.slice(0, -3)}`);
  await tab.page.getByText('cut short').waitFor();
  await tab.page.evaluate((code) => location.assign(`#${code}`), CLASSIC);
  await tab.shows('A race');
  expect(await tab.page.getByRole('dialog').count()).toBe(0);
});

test('a race that is put in the address of an open game outlives a reload, and so does that game', async () => {
  const { open, address } = await openBrowser();
  const tab = await open();
  await inAFight(tab);
  await tab.page.goto(`${address}#${codeOf(played(setupOf('campaign', 3), 9))}`);
  await tab.shows(/^ Race/);
  await tab.page.reload();
  await tab.shows(/^ Race/);

  await tab.page.goto(`${address}#${PUZZLE}`);
  await tab.shows('Turn 1 of 2');
  await tab.page.goto(`${address}#${CLASSIC}`);
  await tab.shows('1 Attack');
  await expect.poll(tab.games).toContainEqual(expect.objectContaining({ mode: 'masher' }));
  // A classic is stored before its first choice, so this reload goes by the saves and not by the link.
  await tab.page.reload();
  await tab.shows(/^ Race/);
  await tab.press('2');
  await expect.poll(tab.games).toContainEqual(expect.objectContaining({ mode: 'masher', turns: 1 }));
  expect(tab.page.url()).toBe(address);
});

test('a link to a replay stays in the address only until the replay is left', async () => {
  const { open, address } = await openBrowser();
  const tab = await open(`#replay=${CLASSIC}`);
  await tab.shows(/turn \d+ of \d+/);
  await tab.page.reload();
  await tab.shows(/turn \d+ of \d+/);
  await tab.press('Escape');
  await tab.shows('Campaign');
  await expect.poll(() => tab.page.url()).toBe(address);
  await tab.page.reload();
  await tab.shows('Campaign');
});
