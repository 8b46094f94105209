import { expect, test } from 'vitest';
import { KEY } from '../../scripts/lib/pty.ts';
import { launch } from '../support/command.ts';

const E = '\u001b';
const QUESTION = `${E}]11;?`;
const MASHER = ['masher', '--seed', '1', '--no-animation'];
/** The accent colour on each kind of background. */
const ACCENT = { unknown: 32, light: 26, dark: 39 };

function pointerColour({ lines, terminal }) {
  const row = lines.findIndex((line) => line.includes('❯'));
  return terminal.buffer.active.getLine(row)?.getCell(lines[row].indexOf('❯'))?.getFgColor();
}

test('the game is drawn before any answer, and a late answer changes its colours and plays nothing', async () => {
  const game = await launch(MASHER, { answers: false });
  const { text } = game;
  expect(game.output).toContain(QUESTION);
  expect(pointerColour(game)).toBe(ACCENT.unknown);
  game.send(`${E}]11;rgb:ffff/ffff/ffff\x07`);
  await game.until(() => pointerColour(game) === ACCENT.light);

  await game.repainted(() => game.send(KEY.redraw));
  expect(game.output.split(QUESTION)).toHaveLength(3);
  game.send(`${E}]11;rgb:1111/1212/2121${E}\\`);
  await game.until(() => pointerColour(game) === ACCENT.dark);
  expect(game.text).toBe(text);
});

test('COLORFGBG stands in for a terminal that does not answer', async () => {
  const game = await launch(MASHER, { env: { COLORFGBG: '0;default;15' } });
  expect(pointerColour(game)).toBe(ACCENT.light);
});

test('without colour, the terminal is not asked', async () => {
  const game = await launch(MASHER, { env: { NO_COLOR: '1' } });
  expect(game.output).not.toContain(QUESTION);
});
