import { expect, test } from 'vitest';
import { looksAt } from '../../source/ui/board/looks.ts';
import { BATTLE, MOVES, stage } from './stage.ts';

const SHIFT_TAB = '\u001b[Z';

test('Shift+Tab starts from the last thing that Tab would come to', () => {
  const backwards = stage(BATTLE);
  const { frame: before } = backwards;
  const forwards = stage(BATTLE).press('\t'.repeat(looksAt(BATTLE, MOVES[0]).length));
  expect(forwards.frame).not.toBe(before);
  expect(backwards.press([SHIFT_TAB]).frame).toBe(forwards.frame);
});
