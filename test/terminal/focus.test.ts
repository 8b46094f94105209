import { expect, test } from 'vitest';
import { FOCUS_GAINED, FOCUS_LOST, FocusFilter } from '../../source/terminal/focus.ts';
import { mouseSequence } from '../../source/terminal/mouse.ts';

const [CLICK, MOVE, WHEEL, TAP] = ['click', 'move', 'wheelUp', 'tap'].map((action) =>
  mouseSequence({ action, column: 3, row: 4 }),
);

/** The keys that get through. A number is a pause, in milliseconds. */
function allowed(steps) {
  const filter = new FocusFilter();
  let now = 0;
  return steps.filter((step) => {
    if (typeof step !== 'number') return filter.allows(step, now);
    now += step;
    return false;
  });
}

test.each([
  ['a click just after the focus returns is dropped', [FOCUS_LOST, 5000, FOCUS_GAINED, 5, CLICK], []],
  ['a click just before it returns is dropped', [FOCUS_LOST, 5000, CLICK, 5, FOCUS_GAINED], []],
  ['a double click that brings it back is dropped whole', [FOCUS_LOST, CLICK, FOCUS_GAINED, 200, CLICK], []],
  ['a later click picks', [FOCUS_LOST, FOCUS_GAINED, 500, CLICK], [CLICK]],
  ['a lost report of the return costs one click only', [FOCUS_LOST, CLICK, 500, CLICK], [CLICK]],
  ['a key shows that the focus is back', [FOCUS_LOST, 'j', CLICK], ['j', CLICK]],
  ['a report of focus that was never lost drops nothing', [FOCUS_GAINED, CLICK], [CLICK]],
  ['only clicks need the focus', [FOCUS_LOST, MOVE, WHEEL, TAP, 900, CLICK], [MOVE, WHEEL, TAP]],
])('%s', (_, steps, keys) => expect(allowed(steps)).toEqual(keys));
