import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { KeyGate } from '../../source/terminal/key-gate.ts';

beforeEach(() => vi.useFakeTimers());

/** A fight that `1` has just ended, with a last blow that hides the next screen for `blow` ms. */
function afterFight(blow = 0) {
  const screen = {};
  const passed = [];
  const notices = [];
  const gate = new KeyGate((key) => passed.push(key));
  const guard = (visible) => gate.guard(screen, visible, (refusing) => notices.push(refusing));
  gate.press('1', performance.now());
  passed.length = 0;
  let release = guard(false);
  setTimeout(() => {
    release();
    release = guard(true);
  }, blow);
  /** A number is a pause, in milliseconds. */
  const type = (...steps) => {
    for (const step of steps) {
      if (typeof step === 'number') vi.advanceTimersByTime(step);
      else gate.press(step, performance.now());
    }
    return passed.join('');
  };
  const cover = (ms) => {
    release();
    vi.advanceTimersByTime(ms);
    release = guard(true);
  };
  return { type, cover, notices };
}

const blows = fc.constantFrom(0, 320);
const times = (count, ...steps) => Array(count).fill(steps).flat();

test("a held key never picks, whatever the keyboard's delay and rate", () => {
  fc.assert(
    fc.property(
      blows,
      fc.integer({ min: 150, max: 1000 }),
      fc.integer({ min: 15, max: 125 }),
      (blow, delay, gap) => {
        expect(afterFight(blow).type(delay, '1', ...times(60, gap, '1'), 2000)).toBe('');
      },
    ),
    { seed: 1 },
  );
});

test('tapping that goes on from the fight never picks, and a press after a pause does', () => {
  fc.assert(
    fc.property(blows, fc.array(fc.nat(390), { maxLength: 30 }), (blow, gaps) => {
      const { type } = afterFight(blow);
      expect(type(...gaps.flatMap((gap) => [gap, '1']))).toBe('');
      expect(type(700, '1', 150)).toBe('1');
    }),
    { seed: 2 },
  );
});

test('whoever reads the screen and then presses a key is never refused', () => {
  fc.assert(
    fc.property(
      blows,
      fc.integer({ min: 400, max: 5000 }),
      fc.constantFrom(...'12\r'),
      (blow, reading, key) => {
        expect(afterFight(blow).type(blow + reading, key, 150)).toBe(key);
      },
    ),
    { seed: 3 },
  );
});

test.each([
  ['no pick gets through the last blow, or the moment after it', [100, '2', 100, '\r', 300, '3', 2000], ''],
  ['other keys always do', ['q', '?', 'j'], 'q?j'],
  ['another digit picks at once, straight after a hold', [...times(30, 30, '1'), 50, '2'], '2'],
  ['a move shows that the player is looking', [...times(30, 30, '\r'), 50, 'j', 50, '\r'], 'j\r'],
  ['a move before the screen is seen does not', [300, '1', 200, 'j', 130, '1'], 'j'],
  ['a key in doubt keeps its place before the next', [700, '1', 20, 'q'], '1q'],
  ['after one pick, a submenu takes the next at once', [2000, '1', 50, '1'], '11'],
])('%s', (_, steps, passed) => expect(afterFight(320).type(...steps)).toBe(passed));

test('a screen that was seen before the help covered it need not be read again', () => {
  const [seen, unseen] = [afterFight(), afterFight()];
  unseen.type(10);
  unseen.cover(1000);
  expect(unseen.type('2')).toBe('');
  seen.cover(1000);
  expect(seen.type('2')).toBe('2');
});

test('only a key that keeps coming earns a notice, which the next pick takes away', () => {
  const { type, notices } = afterFight();
  type(200, '1');
  expect(notices).toEqual([]);
  type(200, '1', '2');
  expect(notices).toEqual([true, false]);
});

test('clicks that were under way pick nothing, wherever they land and however the pointer drifts', () => {
  const [click, drift] = [(column) => `\u001b[<0;${column};5M`, '\u001b[<35;9;9M'];
  const { type } = afterFight();
  expect(type(100, click(1), 250, drift, click(2), 250, click(3))).toBe(drift);
  expect(type(500, click(4))).toBe(drift + click(4));
});

test.each([
  ['any other key', ['c'], [true, false]],
  ['two seconds of rest', [2000], [true, false]],
  ['nothing sooner', [1999], [true]],
])('the notice is taken away by %s', (_, steps, heard) => {
  const { type, notices } = afterFight();
  type(200, '1', 200, '1', ...steps);
  expect(notices).toEqual(heard);
});
