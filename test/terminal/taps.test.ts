import { expect, test, vi } from 'vitest';
import { KeyGate } from '../../source/terminal/key-gate.ts';
import { mouseSequence } from '../../source/terminal/mouse.ts';

test('a tap cannot pick on a screen that is still hidden', () => {
  const deliver = vi.fn();
  const gate = new KeyGate(deliver);
  const tap = mouseSequence({ action: 'tap', column: 3, row: 4 });
  const release = gate.guard({}, false, () => {});
  gate.press(tap, 0);
  expect(deliver).not.toHaveBeenCalled();
  release();
  gate.press(tap, 5000);
  expect(deliver.mock.calls).toEqual([[tap, 5000]]);
});
