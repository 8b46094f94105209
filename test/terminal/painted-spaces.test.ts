import { expect, test } from 'vitest';
import { emulator } from '../../scripts/lib/pty.ts';
import { Painter } from '../../source/terminal/painter.ts';

test('a space turns inverse and back, though its glyph stays the same', async () => {
  const [screen, painter] = [emulator(12, 3), new Painter()];
  const inverse = [];
  for (const frame of ['a b', 'a\u001b[7m \u001b[27mb', 'a b']) {
    await new Promise((resolve) => screen.write(painter.paint(frame, { columns: 12, rows: 3 }), resolve));
    inverse.push(Boolean(screen.buffer.active.getLine(0).getCell(1).isInverse()));
  }
  expect(inverse).toEqual([false, true, false]);
});
