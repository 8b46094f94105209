import { expect, test } from 'vitest';
import { mount } from '../support/app.tsx';
import { launch } from '../support/command.ts';
import { setupOf } from '../support/games.ts';

test('the lessons stay on offer after another game is played, and one leads to the next', () => {
  const app = mount();
  expect(app.frame).toMatch(/❯ L Lessons +New here\?.*\n +1 Campaign/);
  expect(app.press('enter', '121').frame).toContain('Solved at the first try!');
  expect(app.press('1').frame).toContain('Lesson 2, Focus: turn 1 of 3');
  expect(app.press('t').frame).toMatch(/L Lessons +1 of 9 solved\. Next: Focus/);
  expect(app.press('3', '1', 't').frame).toContain('L Lessons');
  expect(app.press('5').frame).toMatch(/3 Lessons +1 of 9 solved\. Next: Focus/);
});

test('undo, retry, a hint and the solution are a key each, and the coach stays out of it', () => {
  const app = mount({
    setup: setupOf('puzzle', 0, { lesson: 1 }),
    overrides: { animation: false, coach: true },
  });
  const opening = app.frame;
  expect(opening).toMatch(/ h hint {2}s solution.*q quit$/);
  expect(opening).not.toMatch(/coach/i);
  expect(app.press('u', 'r', '3', 'c').frame).toBe(opening);
  expect(app.press('11').frame).toMatch(/You die\. Undo a move[\s\S]*u undo {2}r retry.*q quit$/);
  expect(app.press('u').frame).toContain('turn 2 of 3');
  expect(app.press('r').frame).toContain('turn 1 of 3');
  expect(app.press('h').frame).toContain('Hint: Defend only against');
  expect(app.press('sy').frame).toMatch(/The winning line[\s\S]*Turn 2 +Defend/);
});

test("a puzzle's goal is on screen once, and stays when the log moves on", () => {
  const app = mount({ setup: setupOf('puzzle', 7, { turns: 2 }) });
  expect(app.frame.split('Clear the queue')).toHaveLength(2);
  expect(app.press('h').frame).toContain('Clear the queue');
});

test('a share line never shows half a command', () => {
  const ending = (seed, more) =>
    mount({ setup: setupOf('puzzle', seed, { turns: 2, ...more }) }).press('sy').frame;
  expect(ending('9'.repeat(30), { daily: true })).toContain(
    ` Daily puzzle not solved:\n monster-masher puzzle --seed ${'9'.repeat(30)} --turns 2\n`,
  );
  const rows = ending('9'.repeat(3000)).split('\n');
  expect(rows).toContain(' The command is too long to show. It is printed when you quit.');
  expect([rows.length, Math.max(...rows.map(({ length }) => length))]).toEqual([24, 80]);
});

test('the share line stays in the terminal, though another game was begun after it', async () => {
  const game = await launch(['puzzle', '--seed', '7', '--turns', '2', '--no-animation']);
  game.send('sy');
  await game.until('The winning line');
  game.send('t');
  await game.until('Campaign');
  game.send('2');
  await game.until('Attack');
  game.send('q');
  await game.until('Puzzle not solved: monster-masher puzzle --seed 7 --turns 2');
});

test.each([
  [80, 24],
  [200, 50],
])(
  'at %ix%i the first lesson shows nothing that is yet to be taught, and its victory offers no dead key',
  (columns, rows) => {
    const app = mount({ setup: setupOf('puzzle', 0, { lesson: 1 }), columns, rows });
    for (const key of ['j', '\t', '\t', '\t', '\t', 'i', 'escape', '1', '2'])
      expect(app.press(key).frame).not.toMatch(/Focus|Smite|pull|dice|the die|fury|grab|chant/i);
    expect(app.press('1').frame).toContain('Solved');
    expect(app.frame).toContain('Enter pick');
    expect(app.press('enter').frame).toContain('Lesson 2');
  },
);

test('Focus and the dice come with their lessons', () => {
  const shows = (lesson) =>
    ['Focus ●', 'Dice ['].map((text) =>
      mount({ setup: setupOf('puzzle', 0, { lesson }) }).frame.includes(text),
    );
  expect([2, 9].map(shows)).toEqual([
    [true, false],
    [true, true],
  ]);
});
