import { expect, test } from 'vitest';
import { latestRows } from '../../source/ui/components/log-rows.ts';

const blows = (count) => Array.from({ length: count }, (_, index) => `Blow ${index + 1} lands.`);

function rowsOf(texts, width, height) {
  const log = { lines: texts.map((text) => ({ text })), length: texts.length, turnStart: 0 };
  return latestRows(log, width, height).map((spans) => spans.map(({ text }) => text).join(''));
}

test.each([
  [2, 19],
  [3, 30],
])('a wide log sets a long turn in %i columns, each read downwards', (count, length) => {
  const rows = rowsOf(blows(length), 156, 10);
  const cells = rows.map((row) => row.trim().split(/ {2,}/));
  const columns = Array.from({ length: count }, (_, column) => cells.flatMap((row) => row[column] ?? []));
  expect(columns.flat()).toEqual(blows(length));
  expect(rows.every(({ length }) => length <= 156)).toBe(true);
});

test('a tall, narrow log runs together only the start of a long turn', () => {
  expect(rowsOf(blows(10), 60, 8)).toEqual([blows(3).join(' '), ...blows(10).slice(3)]);
});
