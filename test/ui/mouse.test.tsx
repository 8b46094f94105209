import { expect, test } from 'vitest';
import { mount } from '../support/app.tsx';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { BATTLE, mapOf, reward, SHOP, stage, WARES } from './stage.ts';

test.each([
  ['a move', BATTLE, 'Hook', '❯ 4 Hook', 'hook'],
  ['a card', reward([WARES[2], WARES[3]]), 'Burn the second', '❯ 2 Fire Flask', 'fire flask'],
  ['a ware', SHOP, '22 gold', '❯ Hook', 'buy:2'],
  ['a room', mapOf(7), '2 fight', '❯ 2 Fight', 'room:1'],
])('the pointer selects %s, and a click picks it', (_, view, text, selected, choice) => {
  const app = stage(view);
  expect(app.mouse('move', text).frame).toContain(selected);
  expect(app.game.count).toBe(0);
  expect(stage(view).mouse('click', text).game.turn.choice).toBe(choice);
});

test('a click opens the potions, and the keys go on from where the pointer left the cursor', () => {
  expect(stage(BATTLE).mouse('click', 'Potions').frame).toContain('❯ 1 Fire Flask');
  expect(stage(BATTLE).mouse('move', 'Backstab').press('j', 'enter').game.turn.choice).toBe('hook');
});

test('a click on a key in the footer presses it, and what is hidden hears nothing', () => {
  const app = stage(BATTLE);
  const { frame } = app;
  expect(app.mouse('click', 'look').frame).toContain('Goblin Brute 17/40');
  const real = mount({ setup: setupOf('masher') }).mouse('click', 'help');
  expect(real.frame).toMatch(/^ Help/);
  expect(real.mouse('click', 'Attack').saved.game.count).toBe(0);
  expect(real.mouse('click', 'back').frame).toContain('❯ 1 Attack');
  expect(app.press('escape').frame).toBe(frame);
});

test('the wheel scrolls a page of text and moves through a list', () => {
  const help = mount().press('?');
  expect(help.mouse('wheelDown', 'Keys').frame).toContain('lines 2-');
  expect(mount({ route: { page: 'settings' } }).mouse('wheelDown', 'Coach').frame).toContain('❯ 2 ASCII');
});

test('the title, the history and the compendium, tabs included, follow the mouse', () => {
  const home = scratch();
  for (const seed of [1, 2]) storeGame(home, setupOf('masher', seed));
  const app = mount({ home }).mouse('click', 'More').mouse('click', 'History');
  expect(app.mouse('move', '2 ').press('enter').frame).toContain('Replay');
  app.press('t').mouse('click', 'More').mouse('click', 'Compendium').mouse('click', 'Potions');
  expect(app.mouse('move', 'Fire Flask').frame).toMatch(/\[Potions\][\s\S]*╭─ Fire Flask/);
});

test('with the setting off, nothing listens', () => {
  const app = stage(BATTLE, { overrides: { animation: false, mouse: false } });
  expect(app.mouse('click', 'Hook').game.count).toBe(0);
});
