import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import chalk from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import stockWrapText from '../../node_modules/ink/build/wrap-text.js';
import manifest from '../../package.json' with { type: 'json' };
import { inkSwaps } from '../../scripts/build.js';
import { bundleWithInk } from '../../scripts/build-page.js';
import { emulator } from '../../scripts/lib/pty.ts';
import wrapText from '../../source/terminal/ink-swaps/wrap-text.ts';
import { Painter } from '../../source/terminal/painter.ts';
import { mount } from '../support/app.tsx';
import { CLIPPED, clippedFrame } from '../support/clipped.tsx';
import { launch } from '../support/command.ts';
import { sampleFrames, WRAPS } from '../support/ink-samples.tsx';
import { once } from '../support/once.ts';
import { act } from '../support/react.ts';
import { scratch } from '../support/scratch.ts';

/** Each row as what can be seen of its cells. A blank shows no foreground. */
function appearance({ buffer, cols, rows }) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, column) => {
      const cell = buffer.active.getLine(row).getCell(column);
      const glyph = cell.getChars().trim();
      const marks = [cell.isInverse(), cell.isUnderline(), cell.isStrikethrough(), cell.isOverline()];
      const weights = [cell.isBold(), cell.isDim(), cell.isItalic(), cell.isInvisible()];
      const ink =
        glyph || marks.some(Boolean) ? `${cell.getFgColor()} ${[...marks, ...weights].map(Boolean)}` : '';
      return `${glyph}:${cell.getBgColor()}:${ink}`;
    }).join('|'),
  );
}

async function appearanceOf(codes, { columns, rows }) {
  const screen = emulator(columns, rows);
  await new Promise((resolve) => screen.write(codes.replaceAll('\n', '\r\n'), resolve));
  return appearance(screen);
}

const bundleOf = once((entry) => bundleWithInk(entry, inkSwaps));

/** Bundles the samples as the web page is bundled, and gives the value of an expression over that `samples` module. */
async function inPageBundle(expression) {
  const folder = scratch();
  const { text } = await bundleOf('test/support/ink-samples.tsx');
  writeFileSync(join(folder, 'samples.mjs'), text);
  const script = `import * as samples from './samples.mjs'; console.log(JSON.stringify(${expression})); process.exit();`;
  const options = { cwd: folder, encoding: 'utf8' };
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], options));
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
    expect(appearance(built.terminal)).toEqual(await appearanceOf(stock.press(key).frame, { columns, rows }));
  }
});

/** What stock Ink draws of it is the same in test/ui/shipped-ink.test.tsx. */
test('stock Ink clips a box as the swapped one must', () => expect(clippedFrame()).toBe(CLIPPED));

test('each prop that the README lists reaches the screen as it does from stock Ink', async () => {
  const size = { columns: 40, rows: 10 };
  const swapped = await inPageBundle('samples.sampleFrames()');
  const stock = await act(sampleFrames);
  expect(stock.underline).toContain('\u001b[4m');
  for (const [name, frame] of Object.entries(stock)) {
    const painted = new Painter().paint(swapped[name], size);
    expect.soft(await appearanceOf(painted, size), name).toEqual(await appearanceOf(frame, size));
  }
});

test('the painter draws a line under a space that was blank', async () => {
  const size = { columns: 10, rows: 2 };
  const underlined = 'a\u001b[4m \u001b[24mb';
  const painter = new Painter();
  const painted = painter.paint('a b', size) + painter.paint(underlined, size);
  expect(await appearanceOf(painted, size)).toEqual(await appearanceOf(underlined, size));
});

test.each(WRAPS)('wrap="%s" breaks or cuts any text where stock Ink does', (wrap) => {
  // Truncation across line breaks differs, as the README says.
  const glyphs = wrap.startsWith('truncate') ? 'abcdefg   ' : 'abcdefg   \n';
  const text = fc.string({ unit: fc.constantFrom(...glyphs), maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 12 }), (words, width) => {
      expect(wrapText(words, width, wrap)).toBe(stockWrapText(words, width, wrap));
    }),
    { seed: 1, numRuns: 500 },
  );
});

// Each case has its own process, because an error inside Ink spoils the renders that follow it.
test.each([
  [{}, 'seen'],
  [{ isScreenReaderEnabled: true }, 'spoken'],
  [{ isScreenReaderEnabled: true, debug: false }, 'wrap-ansi is not bundled'],
  [{ patchConsole: true, debug: false }, 'patch-console is not bundled'],
  [{ debug: false }, 'ansi-escapes.eraseLines is not in the web page'],
])('`render` with %j works or names what is missing', async (options, output) => {
  expect(await inPageBundle(`samples.outputWith(${JSON.stringify(options)})`)).toBe(output);
});
