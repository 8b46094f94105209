import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { LONGEST_TEXT, mapOf, menuOf, reward, SHOP, stage, WARES } from './stage.ts';

const VIEWS = {
  'three cards': reward([WARES[0], WARES[2], WARES[3]]),
  'four cards': reward(WARES),
  'a shop': SHOP,
  'an act': mapOf(7),
  'a map of twelve floors': mapOf(12),
};

describe.each(Object.entries(VIEWS))('%s', (_, view) => {
  test('at 80x24', () => expect(stage(view).frame).toMatchSnapshot());

  test("fits at any size, with the hero's health, gold, moves and potions", () => {
    const app = stage(view, { abilities: { colours: 256, unicode: true } }).press('j');
    for (const [columns, rows] of [
      [80, 24],
      [120, 40],
      [200, 50],
    ]) {
      const { frame } = app.resize(columns, rows);
      expect(frameFault(frame.split('\n'), columns, rows)).toBeUndefined();
      expect(frame).not.toContain('…');
      for (const text of ['38/55', '38 gold', 'Moves: Backstab', 'Fire Flask']) expect(frame).toContain(text);
    }
  });
});

test('cards that stand in for their rows are still chosen by arrows and digits, and carry the coach', () => {
  const worths = [...WARES.map(({ id }) => id), 'skip'].map((choice, index) => ({ choice, health: -index }));
  const app = stage(reward(WARES), {
    advice: { exact: false, best: WARES[0].id, note: 'it suits you', worths },
  });
  expect(app.press('c').frame).toMatch(/╰─ ★ best ─+╯╰─ 1 HP worse /);
  expect(app.press('jj').frame).toContain('╭─ ❯ 2 ');
  expect(app.press('enter').game.turn.choice).toBe(WARES[1].id);
  expect(app.press('5').game.turn.choice).toBe('skip');
});

test("a shop's shelf gives each ware's kind and price, and tells the selected one in place of the story", () => {
  const app = stage(SHOP);
  expect(app.frame).toContain(SHOP.story);
  expect(app.frame).toMatch(/move 20 gold +move 21 gold/);
  expect(app.press('j').frame).toContain(LONGEST_TEXT);
  expect(app.frame).not.toContain(SHOP.story);
  expect(app.press('j').frame).toContain('needs 90 gold');
});

test('wares that the shelf has no place for keep their digits, in rows', () =>
  expect(stage(SHOP).press('7').game.turn.choice).toBe('buy:6'));

test('a scene tells the one thing that it offers before that is selected', () =>
  expect(
    stage({ ...SHOP, screen: 'scene', menu: menuOf([WARES[2], { id: 'leave', label: 'Leave' }]) }).frame,
  ).toContain(WARES[2].rule));
