import { expect, test } from 'vitest';
import { LESSONS } from '../../source/modes/puzzle/lessons.ts';
import { wrapLines } from '../../source/ui/spans/span.ts';
import { oneIn } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { launch } from '../support/command.ts';
import { setupOf } from '../support/games.ts';

const NUMBERED = LESSONS.map((lesson, index) => [index + 1, lesson]);

/** Whether the frame has all the words of `text` in order, though other panels may stand between its rows. */
function shows(frame: string, text: string): boolean {
  const words = text.split(' ').map((word) => word.replace(/[.?]/g, '\\$&'));
  return new RegExp(words.join('(?: |.*\\n.*)')).test(frame);
}

test.each(NUMBERED)('the teaching of lesson %i fits the smallest panel', (_number, { teaching }) => {
  expect(wrapLines([teaching], 26).length).toBeLessThanOrEqual(5);
});

test.each([
  [42, 36, false],
  [42, 43, true],
  [80, 24, false],
  [80, 24, true],
  [120, 40, false],
  [100, 22, true],
])('at %ix%i (touch: %s) every lesson keeps its goal and teaching in sight', (columns, rows, touch) => {
  for (const [lesson, { teaching }] of oneIn(3, NUMBERED, columns + rows + Number(touch))) {
    const app = mount({ setup: setupOf('puzzle', 0, { lesson }), columns, rows, abilities: { touch } });
    // The keys make a move, ask for a hint, and then go on until the lesson is stuck.
    for (const key of ['j', '2', 'h', '2', '2']) {
      const { frame } = app.press(key);
      expect(frame).toMatch(/Goal: win in \d turns/);
      expect(shows(frame, teaching), frame).toBe(true);
    }
  }
});

const BASIC_ANSWERS = ['121', '223', '23', 'x11'];

test('four lessons lead into a run with their hero', () => {
  const app = mount();
  for (const keys of BASIC_ANSWERS)
    expect(app.press('enter', keys).frame).toContain('Solved at the first try');
  expect(app.frame).toMatch(/1 Start a run[\s\S]*2 Next lesson/);
  expect(app.press('enter').frame).toContain('The Crossroads');
  expect(app.press('b').frame).toContain('Smite');
});

test('the title offers the run after four lessons, and lists every lesson', () => {
  const app = mount();
  for (const keys of BASIC_ANSWERS) app.press('enter', keys);
  expect(app.press('t').frame).toMatch(/❯ f First run +Play the campaign as the Paladin/i);
  expect(app.press('5', '3').frame).toMatch(/4 Countdowns and Swap +solved\n.*❯ 5 Reordering *\n/);
  expect(app.press('9').frame).toContain('Lesson 9, The dice');
  expect(app.press('43').frame).toMatch(/1 Start a run/);
  expect(app.frame).not.toMatch(/Next lesson|puzzles/);
});

test('the title still offers the lessons after another game, until the basic ones are solved', () => {
  const app = mount().press('2', '1', 't');
  expect(app.frame).toMatch(/L Lessons +New here.*\n +❯ c Continue/);
  app.press('l');
  for (const keys of BASIC_ANSWERS) app.press(keys, 'enter');
  expect(app.press('t').frame).not.toMatch(/L Lessons|First run/);
});

test('plain mode lists the lessons, and goes from a lesson into a run', async () => {
  const game = await launch(['--plain'], { ready: 'Say lessons', rows: 200, columns: 200 });
  game.send('lessons\r');
  await game.until('9. The dice');
  game.send('4\rswap\rattack\rattack\r');
  await game.until('1. Start a run: Play the campaign as the Paladin.');
  game.send('1\r');
  await game.until('Seed: ');
});
