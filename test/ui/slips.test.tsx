import { expect, test } from 'vitest';
import { mount } from '../support/app.tsx';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { BATTLE, MOVES, menuOf, stage } from './stage.ts';

const deadly = (move, fatal = 'sure') => ({ ...move, preview: { ...move.preview, fatal } });
const battle = (...moves) => stage({ ...BATTLE, menu: menuOf(moves) });

test('a move that is sure to be fatal is asked about, and no repeat of its key or click answers yes', () => {
  const app = battle(deadly(MOVES[0]), MOVES[1]).press('111', 'enter', ' ').mouse('click', '1 Attack');
  expect(app.frame).toContain('Attack is sure to kill you');
  expect(app.game.count).toBe(0);
  expect(app.press('y').game.turn.choice).toBe('attack');
});

test.each(['n', 'escape', 'j'])('%s takes the question back', (key) => {
  const app = battle(deadly(MOVES[0]), MOVES[1]).press('1', key);
  expect(app.frame).not.toContain('sure to kill');
  expect(app.press('y').game.count).toBe(0);
});

test('one that may be fatal is not asked about, nor is any when all are', () => {
  expect(battle(deadly(MOVES[0], 'maybe'), MOVES[1]).press('1').game.count).toBe(1);
  expect(battle(deadly(MOVES[0]), deadly(MOVES[1])).press('1').game.count).toBe(1);
});

test("the solution of the day's puzzle is asked about, and no other's", () => {
  const after = (more, keys) =>
    mount({ setup: setupOf('puzzle', '9'.repeat(30), { turns: 2, ...more }) }).press(keys).saved.game.result;
  expect([after({ daily: true }, 'ss'), after({ daily: true }, 'sy'), after({}, 's')]).toEqual([
    undefined,
    'lost',
    'lost',
  ]);
});

test('a abandons a run, once that is confirmed, and Continue no longer offers it', () => {
  const app = mount({ setup: setupOf('campaign') }).press('1141aa');
  expect(app.saved.game.result).toBeUndefined();
  expect(app.press('y').frame).toContain('Rogue turns back');
  expect(app.press('t').frame).not.toContain('Continue');
});

test('a practice game that was left is on the title, and goes on where it was', () => {
  const home = scratch();
  const recording = storeGame(home, setupOf('masher')).recording();
  const app = mount({ home, route: { page: 'replay', recording } }).press('r2');
  const { frame } = app;
  expect(frame).toContain('Practice');
  expect(app.press('t').frame).toContain('p Practice');
  expect(app.press('p').frame).toBe(frame);
});
