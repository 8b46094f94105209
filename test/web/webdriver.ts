// Drives Firefox and WebKit by WebDriver, because Playwright cannot drive a distribution's builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { By, until, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import remote from 'selenium-webdriver/remote/index.js';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/lib/browser.ts';
import { scratch } from '../support/scratch.ts';
import { readStored } from './site.ts';

const PATIENCE_MS = 60_000;

/** Starts a driver on a free port, with a home folder of its own, and opens a browser. Both end with the test. */
async function startBrowser(program, capabilities) {
  const service = new remote.DriverService.Builder(program)
    .setHostname('127.0.0.1')
    .setEnvironment({
      PATH: process.env.PATH,
      HOME: scratch(),
      LANG: 'C.UTF-8',
      DISPLAY: await startDisplay(),
    })
    .build();
  onTestFinished(() => service.kill());
  const executor = new Executor(new HttpClient(await service.start(PATIENCE_MS)));
  const driver = WebDriver.createSession(executor, capabilities);
  await driver.getSession();
  onTestFinished(() => driver.quit());
  return tabOf(driver);
}

/** Without WebGL the page draws with the DOM, where its text can be read. */
export async function openFirefox(preferences = {}) {
  const downloads = scratch();
  const prefs = {
    'webgl.disabled': true,
    'network.dns.disabled': true,
    // geckodriver turns this off, and then all files would share their saves.
    'security.fileuri.strict_origin_policy': true,
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    ...preferences,
  };
  const tab = await startBrowser(findProgram('GECKODRIVER', 'geckodriver'), {
    browserName: 'firefox',
    'moz:firefoxOptions': { prefs },
  });
  return { ...tab, downloads };
}

/** Starts an X server on a free display, and returns the display's name. WebKitGTK needs one, and so does WebGL in Firefox. */
async function startDisplay() {
  const options = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x800x24'];
  const server = spawn(findProgram('XVFB', 'Xvfb'), options, { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

export function openWebKit() {
  return startBrowser(findProgram('WEBKITDRIVER', 'WebKitWebDriver'), {
    'webkitgtk:browserOptions': { args: ['--automation', '--enable-webgl=false'] },
  });
}

function readRows() {
  const rows = Array.from(document.querySelectorAll('.xterm-rows > div'), (row) => row.textContent);
  return rows.join('\n').replaceAll('\u00a0', ' ');
}

function tabOf(driver) {
  const tab = {
    driver,
    text: () => driver.executeScript(readRows),
    shows: (text) => expect.poll(tab.text).toMatch(text),
    /** The text of the open dialog, or null if there is none. */
    notice: () =>
      driver.executeScript("return document.querySelector('dialog[open] p')?.textContent ?? null"),
    games: async () => (await driver.executeScript(readStored, 'cards')).map(({ summary }) => summary),
    hasStored: (turns) => expect.poll(tab.games).toMatchObject([{ turns }]),
    press: (keys) => driver.actions().sendKeys(keys).perform(),
    click: (label) => driver.findElement(By.xpath(`//button[. = "${label}"]`)).click(),
    /** Presses Back, once the page stands on the entry that it adds to the history. */
    async back() {
      await expect.poll(() => driver.executeScript('return history.state?.depth')).toBe(1);
      await driver.executeScript('history.back()');
    },
    /** Presses a key that asks for a file, and gives it `file`. WebDriver cannot work the system's own picker. */
    async giveFile(key, file) {
      await driver.executeScript(() =>
        addEventListener('click', (event) => event.target.type === 'file' && event.preventDefault()),
      );
      await tab.press(key);
      await driver.wait(until.elementLocated(By.css('input[type=file]')), PATIENCE_MS).sendKeys(file);
    },
  };
  return tab;
}
