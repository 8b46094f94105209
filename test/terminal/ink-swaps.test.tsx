import chalk from 'chalk';
import { act } from 'react';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { emulator } from '../../scripts/lib/pty.ts';
import { mount } from '../support/app.tsx';
import { CLIPPED, clippedFrame } from '../support/clipped.tsx';
import { launch } from '../support/command.ts';

/** Each row as what can be seen of its cells. A blank shows no foreground. */
function appearance({ buffer, cols, rows }) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, column) => {
      const cell = buffer.active.getLine(row).getCell(column);
      const glyph = cell.getChars().trim();
      const ink =
        glyph || cell.isInverse() ? `${cell.getFgColor()} ${!!cell.isBold()} ${!!cell.isInverse()}` : '';
      return `${glyph}:${cell.getBgColor()}:${ink}`;
    }).join('|'),
  );
}

test('Ink is pinned, since the build swaps modules inside it', () => {
  expect(manifest.dependencies.ink).toMatch(/^\d+\.\d+\.\d+$/);
});

test.each([
  [80, 24, '1j111211i?'],
  [137, 41, '1111'],
])("at %ix%i, every cell of the built game is stock Ink's", async (columns, rows, keys) => {
  chalk.level = 2;
  const stock = mount({ columns, rows, abilities: { colours: 256, unicode: true } });
  const built = await act(() => launch(['--seed', '1', '--no-animation'], { columns, rows }));
  for (const key of ['', ...keys]) {
    // The title fills in a moment after its first frame.
    await act(() => built.press(key));
    const screen = emulator(columns, rows);
    await new Promise((resolve) => screen.write(stock.press(key).frame.replaceAll('\n', '\r\n'), resolve));
    expect(appearance(built.terminal)).toEqual(appearance(screen));
  }
});

/** What stock Ink draws of it is the same in test/ui/shipped-ink.test.tsx. */
test('stock Ink clips a box as the swapped one must', () => expect(clippedFrame()).toBe(CLIPPED));
