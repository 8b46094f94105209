import { expect, test } from 'vitest';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';

// The specs' other messages are events, which plain mode and the screen's log tell from one list.
test("the words around each of the Adventure's menus are on screen at 80x24", () => {
  const app = mount({ setup: setupOf('adventure', 42, { dice: 'mars' }) });
  const after = (...keys) => app.press(...keys).frame.replace(/\s+/g, ' ');
  expect(after()).toMatch(/Here are the characters\..* Which character do you choose\?/);
  expect(after('1')).toContain(
    'The Evil Wizard must be defeated! He is in The Castle. To get to The Castle, you must travel through either The Forest or The Graveyard. Which path will you take?',
  );
  expect(after('1', 'enter')).toMatch(/You have beaten all 3 Goblins.* Please choose a reward\./);
  expect(after('1')).toContain('Will you attack, or guess his secret number from 1 to 5?');
  expect(after('2')).toContain('Enter your guess');
});
