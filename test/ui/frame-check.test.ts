import { expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';

const faultWith = (side, bottom) => frameFault(['╭─ Card ───╮', side, bottom, ' q quit'], 80, 24);

test.each(['╰──────────╯', '╰─ ★ best ─╯'])('a box that ends in %s is whole', (bottom) => {
  expect(faultWith('│ text     │', bottom)).toBeUndefined();
});

test.each([
  ['│ text too long', '╰──────────╯'],
  ['│ text     │', '╰─text─────╯'],
  ['│ text     │', '╰─ far worse'],
  ['│ text     │', '╰─────╯'],
])('a box with the rows %j and %j is broken', (side, bottom) => {
  expect(faultWith(side, bottom)).toBe('a broken box at row 0');
});
