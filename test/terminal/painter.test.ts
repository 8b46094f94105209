import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emulator } from '../../scripts/lib/pty.ts';
import { Painter } from '../../source/terminal/painter.ts';

const SIZE = { columns: 12, rows: 3 };

/** The rows of a screen after these frames. */
async function shown(frames) {
  const screen = emulator(SIZE.columns, SIZE.rows);
  const painter = new Painter();
  const codes = frames.map((frame) => painter.paint(frame, SIZE)).join('');
  await new Promise((resolve) => screen.write(`\u001b[?7l${codes}`, resolve));
  return [0, 1, 2].map((row) => screen.buffer.active.getLine(row).translateToString().trimEnd());
}

test('the bottom-right cell is left alone, in a whole frame and in a change', async () => {
  const full = (glyph) => Array(3).fill(glyph.repeat(12)).join('\n');
  expect(await shown([full('a')])).toEqual(['a'.repeat(12), 'a'.repeat(12), 'a'.repeat(11)]);
  expect((await shown([full('a'), full('b')]))[2]).toBe('b'.repeat(11));
});

test('after any frames, the screen shows the last one', async () => {
  const glyph = fc.constantFrom('a', 'b', ' ', '█', '\u001b[31mc\u001b[39m', '漢');
  const frame = fc
    .array(
      fc.array(glyph, { maxLength: 5 }).map((row) => row.join('')),
      { maxLength: 3 },
    )
    .map((rows) => rows.join('\n'));
  await fc.assert(
    fc.asyncProperty(fc.array(frame), frame, async (earlier, last) => {
      expect(await shown([...earlier, last])).toEqual(await shown([last]));
    }),
  );
});
