import { expect, test } from 'vitest';
import { layOut } from '../../source/ui/layout.ts';
import { fontFor } from '../../source/web/fit.ts';

const cellAt = (font) => ({ width: font * 0.6, height: Math.round(font * 1.16) });

test.each([
  [1920, 1080, false, { roomy: true }],
  [1366, 600, false, { roomy: false, narrow: false }],
  [500, 900, false, { narrow: true }],
  [844, 390, true, { narrow: false }],
  [390, 844, true, { narrow: true, targetRows: 2 }],
  [430, 720, true, { narrow: true, targetRows: 2 }],
  [360, 600, true, { narrow: true }],
  [1180, 820, true, { roomy: false, narrow: false }],
])('%ix%i (touch: %s) gets a font of 14 px or more, and %j', (width, height, touch, layout) => {
  const font = fontFor({ width, height }, cellAt, touch);
  const size = {
    columns: Math.floor(width / cellAt(font).width),
    rows: Math.floor(height / cellAt(font).height),
  };
  expect(font).toBeGreaterThanOrEqual(14);
  expect(size.rows).toBeGreaterThanOrEqual(touch ? 22 : 24);
  expect(layOut(size, true, touch)).toMatchObject(layout);
});

test('a window that is too small for that gets the largest font that shows a whole screen', () => {
  expect(fontFor({ width: 844, height: 320 }, cellAt, true)).toBe(12.5);
  expect(fontFor({ width: 320, height: 560 }, cellAt, true)).toBe(12.5);
});
