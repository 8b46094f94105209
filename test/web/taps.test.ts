import { expect, test } from 'vitest';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import { BATTLE, mapOf, SHOP, stage } from '../ui/stage.ts';

test.each([
  ['a move', BATTLE, 'Hook', '❯ 4 Hook', 'hook'],
  ['a ware', SHOP, '22 gold', '❯ Hook', 'buy:2'],
  ['a room', mapOf(7), '2 fight', '❯ 2 Fight', 'room:1', '❯ fight'],
])('a tap selects %s, and a second picks it', (_, view, text, selected, choice, textOnceSelected = text) => {
  const app = stage(view);
  expect(app.mouse('tap', text).frame).toContain(selected);
  expect(app.game.count).toBe(0);
  expect(app.mouse('tap', textOnceSelected).game.turn.choice).toBe(choice);
});

test('a tap elsewhere, a swipe or a pick starts the count again', () => {
  const app = mount({ setup: setupOf('masher') });
  const { game } = app.saved;
  app.mouse('tap', '2 Defend').mouse('tap', '1 Attack').mouse('tap', '2 Defend');
  app.mouse('wheelUp', '2 Defend').mouse('tap', '2 Defend');
  expect([game.count, app.frame]).toEqual([0, expect.stringContaining('❯ 2 Defend')]);
  app.mouse('tap', '2 Defend').mouse('tap', '2 Defend');
  expect([game.count, game.turn.choice]).toEqual([1, 'defend']);
});

test('one tap presses a key in the footer', () => {
  expect(mount().mouse('tap', 'help').frame).toMatch(/^ Help/);
});
