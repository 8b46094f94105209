import { describe, expect, test } from 'vitest';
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

const puzzle = (more) => mount({ setup: setupOf('puzzle', '9'.repeat(30), more) });

test.each([
  [{ turns: 2, daily: true }, "That gives up today's puzzle."],
  [{ turns: 2 }, 'That ends the puzzle unsolved.'],
  [{ lesson: 1 }, 'That ends the lesson unsolved.'],
])('the solution of the puzzle %j is asked about', (more, cost) => {
  const app = puzzle(more).press('ss');
  expect(app.frame).toContain(`See the solution? ${cost}`);
  expect(app.saved.game.result).toBeUndefined();
  expect(app.press('y').saved.game.result).toBe('lost');
});

test("a hint is asked about in the day's puzzle, whose score is final, and in no other", () => {
  const daily = puzzle({ turns: 2, daily: true }).press('hh');
  expect(daily.saved.game.known.hints).toBe(0);
  expect(daily.press('y').saved.game.known.hints).toBe(1);
  expect(puzzle({ turns: 2 }).press('h').saved.game.known.hints).toBe(1);
});

describe('a double click', () => {
  const classic = () => mount({ setup: setupOf('masher') });

  test.each([
    ['two clicks', [150], 1],
    ['three clicks', [150, 150], 1],
    ['the slowest double click', [499], 1],
    ['two separate clicks', [500], 2],
    ['steady clicking, which is not locked out', [300, 300, 300, 300], 3],
  ])('%s on Defend', (_, pauses, turns) => {
    const app = classic().mouse('click', 'Defend');
    for (const pause of pauses) app.mouse('click', 'Defend', pause);
    expect(app.saved.game.count).toBe(turns);
  });

  test('is one pick when the hand drifts, but a quick click elsewhere is another', () => {
    const app = classic().mouse('click', '1 Attack').mouse('click', 'Defend', 100);
    expect(app.saved.game.count).toBe(1);
    expect(app.mouse('click', 'Enter pick', 100).saved.game.count).toBe(2);
  });

  test('of a finger presses a key of the footer once, and plays a move once the new turn could be seen', () => {
    const app = classic().mouse('tap', 'Enter pick').mouse('tap', 'Enter pick', 100);
    expect(app.saved.game.count).toBe(1);
    for (let taps = 0; taps < 4; taps++) app.mouse('tap', 'Defend', 100);
    expect(app.saved.game.count).toBe(1);
    expect(app.mouse('tap', 'Defend').mouse('tap', 'Defend', 100).saved.game.count).toBe(2);
  });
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
  expect(app.press('t').frame).toMatch(/c Continue .*\(practice\)/);
  expect(app.press('c').frame).toBe(frame);
});
