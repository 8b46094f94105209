import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findGame } from '../../source/storage/folder/folders.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { loadSettings } from '../../source/storage/folder/settings-file.ts';
import { mount } from '../support/app.tsx';
import { setupOf, storeGame } from '../support/games.ts';
import { act } from '../support/react.ts';
import { scratch } from '../support/scratch.ts';

test('from the title, the first fight of the campaign is five keys away', () => {
  expect(mount().press('11111').frame).toContain('1 Attack');
});

test('Continue is first on the title, and brings back the very frame', () => {
  const first = mount({ setup: setupOf('campaign') }).press('11112');
  const { frame, home } = first;
  first.close();
  const app = mount({ home });
  expect(app.frame).toMatch(/❯ c Continue +Campaign, Rogue/);
  expect(app.press('enter').frame).toBe(frame);
});

test('the title refuses the campaign with --dice, and says why', () => {
  expect(mount({ requested: { dice: 'python' } }).press('1').frame).toContain(
    '! --dice belongs to the classics',
  );
});

test('the title names a game that it cannot read, and starts new ones all the same', () => {
  const home = scratch();
  mkdirSync(join(home, 'unfinished'));
  writeFileSync(join(home, 'unfinished', 'bad.jsonl'), '');
  const app = mount({ home, columns: 140 });
  expect(app.frame).toContain('bad.jsonl: is empty');
  expect(app.press('2').frame).toContain('Monster 1 of 5');
});

test('a Continue that proves damaged is named, and gives way', () => {
  const home = scratch();
  const file = findGame(home, storeGame(home, setupOf('masher'), 3).id);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"turn":1', '"turn":'));
  const { frame } = mount({ home }).press('enter');
  expect(frame).toMatch(/! unfinished.[\w-]+\.jsonl: is damaged at line 3/);
  expect(frame).toContain('❯ 1 Campaign');
});

test('each page has its own help, and t leaves any of them for the title', () => {
  const app = mount({ route: { page: 'history' } }).press('?');
  expect(app.frame).toContain('turn the page');
  expect(app.press('t').frame).toContain('Daily run');
});

test('settings are remembered, and a flag outranks them without changing them', () => {
  const { home } = mount({ overrides: {}, route: { page: 'settings' } }).press('123');
  expect(loadSettings(home).settings).toMatchObject({ animation: false, ascii: true, coach: true });
  expect(mount({ home, overrides: {} }).press('3').frame).toMatch(/\+-[\s\S]*Coach: /);
  expect(mount({ home, overrides: { ascii: false, coach: false } }).press('3').frame).toMatch(
    /╭─(?![\s\S]*Coach: )/,
  );
  expect(loadSettings(home).settings.ascii).toBe(true);
});

test('the history shows games, records and where each file is', () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-02T03:04:05Z') });
  const home = scratch();
  for (const [setup, most] of [
    [setupOf('adventure', 2)],
    [setupOf('masher')],
    [setupOf('campaign', 1, { difficulty: 2 }), 4],
  ]) {
    storeGame(home, setup, most);
    vi.advanceTimersByTime(60_000);
  }
  const { frame } = mount({ home, route: { page: 'history' } });
  expect(frame.replace(/\n ?/g, '')).toContain(readHistory(home).games[0].file);
  expect(frame.replace(/(seed 1, in)[^╭]*/, '$1 (its file)\n\n')).toMatchSnapshot();
});

test('the history turns pages, and opens a replay, a review and an unfinished game', () => {
  const home = scratch();
  for (let seed = 1; seed <= 11; seed++) storeGame(home, setupOf('adventure', seed), 1);
  const app = mount({ home, route: { page: 'history' } });
  expect(app.press('j'.repeat(9)).frame).toContain(' 10-11 ');
  expect(app.press('k').frame).toMatch(/ 1-9 [\s\S]*❯ 9 /);
  expect(app.press('right', '22').frame).toContain('Replay: ');
  expect(app.press('escape', '3').frame).toContain('You started at 54%');
  expect(app.press('escape', '1').frame).toContain('Which path');
});

function replay(setup, more) {
  const recording = storeGame(scratch(), setup).recording();
  return mount({ route: { page: 'replay', recording }, ...more });
}

test('a replay steps both ways, jumps to the next fight, and takes no choices', () => {
  const app = replay(setupOf('masher'));
  const opening = app.frame;
  expect(app.press('right').frame).toContain('turn 1 of');
  expect(app.press('left', 'left', '1', 'enter').frame).toBe(opening);
  expect(app.press('nn').frame).toContain('Replay: Monster 3 of 5');
  expect(app.press('end').frame).toContain('Pitt is saved');
  expect(app.press('home').frame).toBe(opening);
});

test("a replay shows the path's battle, and then the reward", () => {
  const app = replay(setupOf('adventure', 2));
  expect(app.press('n').frame).toMatch(/Jackie Chan +Skeleton 5\n/);
  expect(app.press('right').frame).toContain('Please choose a reward');
});

test('a replay plays at the speed that is set, and pauses', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const app = replay(setupOf('masher')).press('+ ');
  act(() => vi.advanceTimersByTime(450));
  expect(app.frame).toContain('Playing at 2x after turn 1 of');
  expect(app.press(' ').frame).toContain('Paused');
  expect(vi.getTimerCount()).toBe(0);
});

test('an empty history offers no keys that move or pick, and its records take only their rows', () => {
  const { frame } = mount({ route: { page: 'history' }, columns: 160, rows: 48 });
  expect(frame).not.toMatch(/move|pick/);
  expect(frame).toMatch(/No game has been finished yet\. +│\n *╰/);
});
