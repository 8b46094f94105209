import { expect, test } from 'vitest';
import { shared } from '../../source/report/share.ts';
import { playCode } from '../../source/share/code.ts';
import { serve } from './site.ts';
import { DESK, inAFight, openBrowser, UPRIGHT } from './tab.ts';

async function atAnEnding(tab) {
  const { game } = await inAFight(tab);
  await tab.press('a', 'y');
  await tab.shows('Review');
  // An ending takes no click until it could have been seen.
  await tab.page.waitForTimeout(500);
  return game;
}

/** The whole message for the game whose code ends `message`: its heading, its picture, and the code after `prefix`. */
function wholeMessage(message, prefix) {
  const { heading, picture, code } = shared(playCode(message.split('\n').at(-1), new Date()), 'emoji');
  return [...heading, ...picture, prefix + code].join('\n');
}

/** Chromium on Linux has no share sheet. Like a real one, this stand-in opens only in answer to a tap. */
function addShareSheet() {
  globalThis.sheet = { sent: [], refusal: undefined };
  navigator.share = async (data) => {
    const refusal = navigator.userActivation.isActive ? sheet.refusal : 'NotAllowedError';
    if (refusal) throw new DOMException('', refusal);
    sheet.sent.push(data);
  };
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
  await context.addInitScript(addShareSheet);
  const tab = await open();
  await atAnEnding(tab);
  await tab.tap('share');
  await tab.shows('Shared');
  const sent = await tab.page.evaluate('sheet.sent');
  expect(sent).toEqual([{ text: wholeMessage(sent[0].text, '') }]);
});

test('a share sheet gets the picture and the link, and the clipboard does if the sheet fails', async () => {
  const { open, context, address } = await openBrowser(
    { ...UPRIGHT, permissions: ['clipboard-read', 'clipboard-write'] },
    { address: await serve() },
  );
  await context.addInitScript(addShareSheet);
  const tab = await open();
  await atAnEnding(tab);
  await tab.press('c');
  await tab.shows('Shared');
  const [{ text }] = await tab.page.evaluate('sheet.sent');
  expect(text).toBe(wholeMessage(text, `${address}#`));

  await tab.page.evaluate("sheet.refusal = 'AbortError'");
  await tab.press('c');
  await tab.shows('Not shared');
  await tab.page.evaluate("sheet.refusal = 'DataError'");
  await tab.press('c');
  await tab.shows('Link copied');
  expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(text);
});

test('plain HTTP has no clipboard, so the message is shown to be copied by hand', async () => {
  // A browser trusts 127.0.0.1 as it does HTTPS, so the test's own server is given another name.
  const address = (await serve()).replace('127.0.0.1', 'game.test');
  const args = ['--host-resolver-rules=MAP game.test 127.0.0.1', '--no-proxy-server'];
  const tab = await (await openBrowser(DESK, { address, args })).open();
  expect(await tab.page.evaluate(() => 'clipboard' in navigator)).toBe(false);
  await atAnEnding(tab);
  await tab.press('c');
  const message = await tab.page.getByRole('dialog').getByRole('paragraph').textContent();
  expect(message).toBe(wholeMessage(message, `${address}#`));
  await tab.button('Close').click();
  await tab.shows('This browser would not copy it.');
});
