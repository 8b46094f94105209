import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { codeOf, playCode } from '../../source/share/code.ts';
import { DigitWriter } from '../../source/share/digits.ts';
import { seal } from '../../source/share/envelope.ts';
import { writePreamble } from '../../source/share/preamble.ts';
import { setupOf } from '../support/games.ts';
import { DESK, inAFight, openBrowser, UPRIGHT, writePage } from './tab.ts';

const CLASSIC = codeOf(played(setupOf('masher', 42)));
const PUZZLE = codeOf(played(setupOf('puzzle', 7, { turns: 2 }), 1));

/** The page on a static host. */
async function serve() {
  const page = readFileSync(new URL(writePage()));
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(page));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/game/`;
}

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
  await tab.page.getByRole('button').click();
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

async function atAnEnding(tab) {
  const { game } = await inAFight(tab);
  await tab.press('a', 'y');
  await tab.shows('Review');
  // An ending takes no click until it could have been seen.
  await tab.page.waitForTimeout(500);
  return game;
}

test('on a host, the ending copies a link, and a message with one can be pasted', async () => {
  const { open, address } = await openBrowser(
    { ...DESK, permissions: ['clipboard-read', 'clipboard-write'] },
    { address: await serve() },
  );
  const tab = await open();
  const game = await atAnEnding(tab);
  await tab.press('c');
  await tab.shows('Link copied');
  const link = (await tab.page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  expect(link.split('#')[0]).toBe(address);
  expect(playCode(link, new Date()).turns).toHaveLength(game.count + 2);

  await tab.press('t');
  await tab.shows('More');
  await tab.press('Control+v');
  await tab.shows('Enter race');
  await tab.press('Enter');
  await tab.shows(/^ Race: /);
});

test('a phone uses its share sheet, and a page on a disk does not give its path away', async () => {
  const { open, context } = await openBrowser(UPRIGHT);
  const sent = [];
  await context.exposeFunction('send', ({ text }) => void sent.push(text));
  await context.addInitScript('navigator.share = (data) => send(data)');
  const tab = await open();
  await atAnEnding(tab);
  await tab.tap('share');
  await tab.shows('Shared');
  expect(sent).toEqual([expect.stringMatching(/^Monster Masher[^/]+\nMM1\w+$/)]);
});
