import { expect, test } from 'vitest';
import { findSituation, store } from '../../scripts/lib/situations.ts';
import { askingLines } from '../../source/plain/menu-lines.ts';
import { spoken } from '../../source/plain/spoken.ts';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';
import { inAFight, openBrowser } from './tab.ts';

const START = { name: 'Play in plain text, for a screen reader' };

/** Plain mode in a tab, found by roles and labels as a screen reader finds it. */
function byEar({ page }) {
  const announced = () => page.locator('#plain [aria-live=polite]').textContent();
  const hears = (text) => expect.poll(announced).toMatch(text);
  return {
    announced,
    hears,
    async say(answer, reply) {
      await page.getByRole('textbox', { name: 'Your answer' }).fill(answer);
      await page.keyboard.press('Enter');
      await hears(reply);
    },
  };
}

async function startPlain(tab) {
  await tab.shows('Campaign');
  await tab.page.getByRole('button', START).press('Enter');
  const ear = byEar(tab);
  await ear.hears('Which game will you play?');
  return ear;
}

test('the first control starts plain mode, and a fight goes there and back on one save', async () => {
  const tab = await (await openBrowser()).open();
  const { page } = tab;
  const { game } = await inAFight(tab);
  expect(await page.locator('button, input, textarea, a').first().textContent()).toBe(START.name);
  expect(await page.locator(':focus').getAttribute('aria-label')).toContain('press F2');

  await tab.press('F2');
  const ear = byEar(tab);
  await ear.hears('Say log to hear the game so far.');
  expect(await page.locator(':focus').getAttribute('id')).toBe('plain-answer');
  expect(await page.getByRole('textbox').count()).toBe(1);

  game.choose('defend');
  const menu = askingLines(game.view, game.view.menu).map(spoken).join('\n');
  await ear.say('defend', menu);
  await tab.hasStored(game.count);
  // Orca says only the last of several nodes that arrive together.
  expect(await page.locator('#plain [aria-live]').evaluate(({ childNodes }) => childNodes.length)).toBe(1);
  expect(await ear.announced()).not.toMatch(/Say log|You said/);
  expect(await page.getByRole('main').textContent()).toContain('You said: defend');
  await ear.say('<b>9', 'Please answer with a number');
  expect(await page.getByRole('main').textContent()).toContain('You said: <b>9');

  await page.addInitScript(() =>
    addEventListener('load', () => {
      window.focusedAtLoad = document.activeElement.id;
    }),
  );
  await page.reload();
  await ear.hears(menu);
  expect(await page.evaluate(() => window.focusedAtLoad)).toBe('plain-answer');
  await page.getByRole('button', { name: 'Back to the full screen' }).click();
  await tab.shows('1 Attack');
  await page.reload();
  await tab.shows(`${game.view.hero.health}/`);
  await tab.hasStored(game.count);
});

test('the title has its pages, a game can be left and continued, and saves can be exported', async () => {
  const tab = await (await openBrowser()).open();
  const ear = await startPlain(tab);
  await ear.say('settings', 'brief is off');
  await ear.say('mouse off', 'expected one of: coach, brief, kits');
  await ear.say('brief on', 'brief is on');
  await ear.say('', 'Which game will you play?');
  await ear.say('feats', 'Still to earn');
  await ear.say('monster masher', /^Seed: \d+/);
  await ear.say('attack', /health/);
  await ear.say('q', 'The game is saved. To go on: say continue at the title.');
  await ear.say('', 'Continue');
  await ear.say('history', /Monster Masher: unfinished/);
  const [{ id }] = await tab.games();
  await ear.say(id, 'Under way');
  await ear.say('', 'Which game will you play?');
  await ear.say('continue', 'Say log');
  await Promise.all([
    tab.page.waitForEvent('download'),
    tab.page.getByRole('button', { name: 'Export saves' }).click(),
  ]);
  await ear.hears('Exported 1 game.');
});

test("a friend's links open in plain mode", async () => {
  const browser = await openBrowser();
  const tab = await browser.open();
  const ear = await startPlain(tab);
  const { home, id } = storedRun();
  const code = run(['share', id], { home }).stdout.trim().split(' ').at(-1);
  await tab.page.goto(`${browser.address}#replay=${code}`);
  await ear.hears('Enter for turn 1');
  await ear.say('', /^Turn 1 of/);
  await tab.page.goto(`${browser.address}#${code}`);
  await ear.hears('This game is a race against a ghost.');
});

test('plain mode starts in a browser that refuses to remember it', async () => {
  const browser = await openBrowser();
  await browser.context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('refused', 'SecurityError');
      },
    }),
  );
  const tab = await browser.open();
  await startPlain(tab);
  await tab.page.getByRole('button', { name: 'Back to the full screen' }).click();
  await tab.shows('Campaign');
});

function storedRun() {
  const home = scratch();
  const fight = findSituation(({ view }) => view.screen === 'battle');
  return { home, id: store(home, fight) };
}
