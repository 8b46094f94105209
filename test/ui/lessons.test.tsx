import { expect, test } from 'vitest';
import { LESSONS } from '../../source/modes/puzzle/lessons.ts';
import { wrapLines } from '../../source/ui/spans/span.ts';
import { mount } from '../support/app.tsx';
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
])('at %ix%i (touch: %s) every lesson keeps its goal and teaching in sight', (columns, rows, touch) => {
  for (const [lesson, { teaching }] of NUMBERED) {
    const app = mount({ setup: setupOf('puzzle', 0, { lesson }), columns, rows, abilities: { touch } });
    // The keys make a move, ask for a hint, and then go on until the lesson is stuck.
    for (const key of ['j', '2', 'h', '2', '2']) {
      const { frame } = app.press(key);
      expect(frame).toMatch(/Goal: win in \d turns/);
      expect(shows(frame, teaching), frame).toBe(true);
    }
  }
});
