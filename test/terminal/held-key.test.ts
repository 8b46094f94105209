import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { HeldKeyFilter } from '../../source/terminal/held-key.ts';
import { mount } from '../support/app.tsx';

beforeEach(() => vi.useFakeTimers());

const OPENS = Symbol('the fight opens');
const times = (count, ...steps) => Array(count).fill(steps).flat();

/** The keys that reach a fight, and the notices that it hears. A number is a pause, in milliseconds. */
function inFight(...steps) {
  let keys = '';
  const notices = [];
  const filter = new HeldKeyFilter((key) => {
    keys += key;
  });
  for (const step of [...steps, 3000]) {
    if (step === OPENS) {
      keys = '';
      filter.watch((refusing) => notices.push(refusing));
    } else if (typeof step === 'number') vi.advanceTimersByTime(step);
    else filter.press(step, performance.now());
  }
  return { keys, notices };
}

test('a held key plays no move, whether its press or one of its repeats opened the fight', () => {
  const delays = fc.integer({ min: 150, max: 1000 });
  fc.assert(
    fc.property(delays, fc.integer({ min: 10, max: 110 }), fc.nat(5), (delay, gap, opener) => {
      const presses = [['1'], [delay, '1'], ...Array(30).fill([gap, '1'])];
      expect(inFight(...presses.toSpliced(opener + 1, 0, OPENS).flat()).keys).toBe('');
    }),
    { seed: 1 },
  );
});

test('taps at any speed of the fingers are all played', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 111, max: 1500 })), (gaps) => {
      expect(inFight('1', OPENS, ...gaps.flatMap((gap) => [gap, '1'])).keys).toBe('1'.repeat(gaps.length));
    }),
    { seed: 2 },
  );
});

test.each([
  ['a burst is played', ['1', '1', '1'], '111'],
  ['a burst after a pause is played', [500, '1', '1', '2'], '112'],
  ['another key is played at once after a hold', [500, ...times(9, '1', 30), '2', '1'], '21'],
  ['the same key is played once it has come up', [500, ...times(9, '1', 30), 300, '1'], '1'],
])('%s', (_, steps, keys) => expect(inFight('1', OPENS, ...steps).keys).toBe(keys));

test('a held key earns a notice, which goes when the key has rested', () => {
  expect(inFight('1', OPENS, 500, '1', 30, '1').notices).toEqual([true, false]);
});

test('the app watches for a held key as a fight opens, and not again at each move', () => {
  const dropHeldKey = vi.fn(() => () => {});
  const app = mount({ dropHeldKey });
  expect(dropHeldKey).not.toHaveBeenCalled();
  app.press('2', '22');
  expect(dropHeldKey).toHaveBeenCalledTimes(1);
});
