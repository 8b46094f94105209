import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { codeOf } from '../../source/share/code.ts';
import { bundleForPage } from '../build-page.js';
import { chromiumOptions } from '../lib/browser.ts';
import { played } from '../lib/played.ts';
import { median, type Row, ratio, sideBySide } from './figures.ts';
import { TODAY } from './release.ts';

const FRAME_MS = 1000 / 60;
const STARTS = 15;
/** How many times the CPU is slowed, to stand for a phone. */
const SLOWDOWN = 4;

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

/**
 * Runs in the page, and presses Down as soon as the title has a pointer. `answered` is the time from the start of
 * loading until the pointer has moved.
 */
const FIRST_KEY = `
  let first;
  new MutationObserver(() => {
    const now = /❯.{9}/.exec(document.querySelector('.xterm-rows')?.textContent)?.[0];
    if (!now) return;
    if (first && now !== first) globalThis.answered ??= performance.now();
    if (first) return;
    first = now;
    const down = new KeyboardEvent('keydown', { key: 'ArrowDown', keyCode: 40, bubbles: true });
    setTimeout(() => document.querySelector('.xterm-helper-textarea').dispatchEvent(down));
  }).observe(document, { childList: true, subtree: true });`;

const FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime";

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

/** Waits until an expression in the page has a value. */
async function timeOf(tab: Page, expression: string): Promise<number> {
  // Seldom, so that asking takes no time from the page.
  for (let tries = 0; tries < 300; tries++) {
    await tab.waitForTimeout(100);
    const ms = await tab.evaluate<number | undefined>(expression);
    if (ms !== undefined) return ms;
  }
  throw new Error(`the page gave no ${expression}:\n${await tab.locator('.xterm-rows').innerText()}`);
}

function drawn(tab: Page, count: number): Promise<number> {
  return timeOf(tab, `drawn[${count - 1}]`);
}

/** In a new profile, so that nothing is cached. */
async function inTab(
  browser: Browser,
  address: string,
  take: (tab: Page) => Promise<number>,
  prepare: (tab: Page) => Promise<unknown> = (tab) => tab.addInitScript(STOPWATCH),
): Promise<number> {
  const tab = await browser.newPage({ viewport: { width: 1280, height: 600 } });
  await prepare(tab);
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

async function slowDown(tab: Page): Promise<void> {
  await tab.addInitScript(FIRST_KEY);
  const session = await tab.context().newCDPSession(tab);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

export async function page(home: string, release: () => string): Promise<Row[]> {
  const [file, releasedFile] = [join(TODAY, 'dist', 'page.html'), join(release(), 'dist', 'page.html')];
  const [game, released] = [pathToFileURL(file).href, pathToFileURL(releasedFile).href];
  const megabytes = (path: string): string => `${(statSync(path).size / 1e6).toFixed(2)} MB`;
  const bare = await writeBarePage(home);
  const race = `${game}#${codeOf(played({ mode: 'campaign', seed: '1', dice: 'seedrandom', difficulty: 0 }, 1))}`;
  const browser = await chromium.launch(chromiumOptions(false));
  const firstFrame = (address: string) => (): Promise<number> =>
    inTab(browser, address, (tab) => drawn(tab, 1));
  const firstPicture = (address: string) => (): Promise<number> =>
    inTab(browser, address, (tab) => timeOf(tab, FIRST_PAINT));
  const firstKey = (address: string) => (): Promise<number> =>
    inTab(browser, address, (tab) => timeOf(tab, 'globalThis.answered'), slowDown);
  try {
    const start = await sideBySide(STARTS, {
      picture: firstPicture(game),
      frame: firstFrame(game),
      releasedFrame: firstFrame(released),
      bareFrame: firstFrame(bare),
      key: firstKey(game),
      releasedKey: firstKey(released),
    });
    const key = await sideBySide(3, {
      game: () => inTab(browser, race, keysOnBoard),
      bare: () => inTab(browser, bare, menuKeys),
    });
    return [
      [
        "The page's size",
        `${megabytes(file)}; the release: ${megabytes(releasedFile)}`,
        '1.7 MB; aim: 1.4 MB',
      ],
      [
        "The page's first picture, against a bare xterm.js page",
        ratio(start.picture, start.bareFrame),
        '1.5x; aim: 1x',
      ],
      [
        "The page's title, against a bare xterm.js page",
        `${ratio(start.frame, start.bareFrame)}; the release: ${ratio(start.releasedFrame, start.bareFrame)}`,
        'none',
      ],
      [
        `The page's first key with the CPU slowed ${SLOWDOWN} times, against the release`,
        ratio(start.key, start.releasedKey),
        '0.8x; aim: 0.6x',
      ],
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
