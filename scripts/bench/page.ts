import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { codeOf } from '../../source/share/code.ts';
import { bundleForPage } from '../build-page.js';
import { chromiumOptions } from '../lib/browser.ts';
import { played } from '../lib/played.ts';
import { median, type Row, ratio, sideBySide } from './figures.ts';

const GAME = new URL('../../dist/page.html', import.meta.url).href;
const FRAME_MS = 1000 / 60;

/** Runs in the page. `drawn` gets the time from the start, or from the latest key, to each move of the pointer. */
const STOPWATCH = `
  let [since, pointed] = [0, undefined];
  globalThis.drawn = [];
  addEventListener('keydown', ({ timeStamp }) => (since = timeStamp), true);
  new MutationObserver(() => {
    const now = /❯.{9}/.exec(document.querySelector('.xterm-rows')?.textContent.padEnd(99))?.[0];
    if (now && now !== pointed) drawn.push(performance.now() - since);
    pointed = now;
  }).observe(document, { childList: true, subtree: true });`;

async function writeBarePage(folder: string): Promise<string> {
  const script = await bundleForPage('scripts/bench/bare-page.js');
  const style = await bundleForPage('node_modules/@xterm/xterm/css/xterm.css');
  const file = join(folder, 'bare.html');
  writeFileSync(
    file,
    `<!doctype html><style>${style.text}</style><body><script type="module">${script.text}</script>`,
  );
  return pathToFileURL(file).href;
}

async function drawn(tab: Page, count: number): Promise<number> {
  // Seldom, so that asking takes no time from the page.
  for (let tries = 0; tries < 300; tries++) {
    await tab.waitForTimeout(100);
    const ms = await tab.evaluate<number | undefined>(`drawn[${count - 1}]`);
    if (ms !== undefined) return ms;
  }
  throw new Error(`the page drew no pointer:\n${await tab.locator('.xterm-rows').innerText()}`);
}

/** In a new profile, so that nothing is cached. */
async function inTab(
  browser: Browser,
  address: string,
  take: (tab: Page) => Promise<number>,
): Promise<number> {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 600 } });
  await tab.addInitScript(STOPWATCH);
  await tab.goto(address);
  return take(tab).finally(() => tab.close());
}

async function menuKeys(tab: Page): Promise<number> {
  await drawn(tab, 1);
  await tab.evaluate('drawn.length = 0');
  const times: number[] = [];
  while (times.length < 40) {
    // A key may come at any moment of a frame.
    await tab.waitForTimeout(Math.random() * FRAME_MS);
    await tab.keyboard.press(times.length % 2 === 0 ? 'ArrowDown' : 'ArrowUp');
    times.push(await drawn(tab, times.length + 1));
  }
  return median(times);
}

async function keysOnBoard(tab: Page): Promise<number> {
  do {
    await tab.keyboard.press('1');
    await tab.waitForTimeout(1000);
  } while (!(await tab.locator('.xterm-rows').innerText()).includes('deal take'));
  return menuKeys(tab);
}

export async function page(home: string): Promise<Row[]> {
  const bare = await writeBarePage(home);
  const race = `${GAME}#${codeOf(played({ mode: 'campaign', seed: '1', dice: 'seedrandom', difficulty: 0 }, 1))}`;
  const browser = await chromium.launch(chromiumOptions(false));
  const firstFrame = (address: string) => (): Promise<number> =>
    inTab(browser, address, (tab) => drawn(tab, 1));
  try {
    const start = await sideBySide(15, { game: firstFrame(GAME), bare: firstFrame(bare) });
    const key = await sideBySide(3, {
      game: () => inTab(browser, race, keysOnBoard),
      bare: () => inTab(browser, bare, menuKeys),
    });
    return [
      ["The page's first frame, against a bare xterm.js page", ratio(start.game, start.bare), 'aim: 2x'],
      [
        "A menu key to the page's picture on the board, against a frame at 60 Hz",
        `${ratio(key.game, FRAME_MS)}; the bare page: ${key.bare.toFixed(0)} ms`,
        'aim: 1x',
      ],
    ];
  } finally {
    await browser.close();
  }
}
