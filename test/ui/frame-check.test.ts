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

const [TOP, SIDE, BOTTOM] = ['╭─ Moves ──╮', '│ text     │', '╰──────────╯'];
const LOOK = ['╭─ Look ───╮', SIDE, BOTTOM];
const onBoard = (...rows) => frameFault([...rows, ' Tab look  q quit'], 42, 36);

test.each([
  ['top', [], [SIDE, BOTTOM]],
  ['middle', [TOP, SIDE], [SIDE, BOTTOM]],
  ['bottom', [TOP, SIDE], []],
])("a look as wide as the screen may hide a panel's %s, and nothing else is excused", (_, above, below) => {
  expect(onBoard(...above, ...LOOK, ...below)).toBeUndefined();
  expect(onBoard(...above, ...LOOK.with(1, '│ text too long'), ...below)).toBeDefined();
  expect(onBoard(...above, ...LOOK, ...below, TOP, '│ text too long', BOTTOM)).toBeDefined();
  expect(frameFault([...above, ...LOOK, ...below, ' q quit'], 42, 36)).toBeDefined();
});

test('a look over the corners of two panels excuses no text that breaks their other sides', () => {
  const rows = [
    '╭─ A ╭─ Look ╮─────╮',
    '│ a  ╰───────╯ b   │',
    '│ a     ││     b   │',
    '╰───────╯╰─────────╯',
  ];
  expect(onBoard(...rows)).toBeUndefined();
  expect(onBoard(...rows.with(2, '│ a     ││ b too long'))).toBeDefined();
});

test("a look may hide the middle of a panel's top", () =>
  expect(onBoard('╭─ L╭─ Look ╮──╮', '│ a ╰───────╯  │', '╰──────────────╯')).toBeUndefined());
