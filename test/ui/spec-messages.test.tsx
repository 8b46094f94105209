import { expect, test } from 'vitest';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';

// The specs' other messages are events, which plain mode and the screen's log tell from one list.
test("the words around each of the Adventure's menus are on screen at 80x24", () => {
  const app = mount({ setup: setupOf('adventure', 42, { dice: 'mars' }) });
  const after = (...keys) => app.press(...keys).frame.replace(/\s+/g, ' ');
  expect(after()).toContain('Here are the characters. Which character do you choose?');
  expect(after('1')).toContain(
    'The Evil Wizard must be defeated! He is in The Castle. To get to The Castle, you must travel through either: Which path will you take?',
  );
  expect(after('1', 'enter')).toContain('Please choose a reward. Which item do you choose?');
  expect(after('1')).toContain('Choose your action: What would you like to do?');
  expect(after('2')).toContain('Enter your guess');
});
