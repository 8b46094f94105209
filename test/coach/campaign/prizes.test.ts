import { expect, test } from 'vitest';
import { savedBy } from '../../../source/coach/campaign/greedy.ts';
import tuned from '../../../source/coach/campaign/tuned.json' with { type: 'json' };

test("a hero who is not tuned yet has the mean of the others' prizes, and one who is has only their own", () => {
  const savings = Object.values(tuned.prizes).flatMap((prizes) => prizes.hook ?? []);
  expect(savings.length).toBeGreaterThan(1);
  expect(savedBy('hook', 'newcomer')).toBeCloseTo(savings.reduce((sum, one) => sum + one) / savings.length);
  expect(savedBy('no-such-prize', 'newcomer')).toBe(0);
  expect(savedBy('hook', 'rogue')).toBe(tuned.prizes.rogue.hook);
  expect(savedBy('smite+', 'rogue')).toBe(0);
});
