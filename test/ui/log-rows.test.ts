import { expect, test } from 'vitest';
import { latestRows } from '../../source/ui/spans/log-rows.ts';
import { wrapLines } from '../../source/ui/spans/span.ts';

const lines = Array.from({ length: 8 }, (_, index) => ({ text: `Line ${index + 1}.`, tone: 'bad' }));
const shown = (turnStart, height) =>
  latestRows(
    { lines, length: 8, turnStart, digest: { lines: [lines[2], lines[5]], sum: 'In all.' } },
    30,
    height,
  );

test('the last turn stands apart from what led to it, which is faded', () =>
  expect(shown(6, 4)).toEqual({
    rows: [{ text: 'Line 6.', tone: 'muted' }, { text: '' }, ...lines.slice(6)],
    unseen: 0,
  }));

test('a turn that is too long has its main lines and its sum, and counts what is out of sight', () =>
  expect(shown(1, 3)).toEqual({
    rows: [lines[2], lines[5], { text: 'In all.', tone: 'heading' }],
    unseen: 5,
  }));

test("no width splits one of the Adventure's sums", () => {
  for (let width = 16; width < 44; width++) {
    const rows = wrapLines(
      ['Jackie Chan attacks with ATK = 10 + 4 = 14', 'Goblin HP is now 5 - 14 = -9'],
      width,
    );
    expect(rows.filter(({ text }) => /10 \+ 4 = 14|5 - 14 = -9/.test(text))).toHaveLength(2);
  }
});
