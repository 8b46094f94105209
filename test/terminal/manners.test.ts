import { expect, test } from 'vitest';
import { monkey } from '../../scripts/lib/monkey.ts';
import { FRAME_END, KEY } from '../../scripts/lib/pty.ts';
import { amount, oneIn } from '../support/amount.ts';
import { launch } from '../support/command.ts';

const E = '\u001b';
const MASHER = ['masher', '--seed', '1'];
const STILL = [...MASHER, '--no-animation'];

test('nothing flickers: after the first frame no key clears anything, and a menu key costs few bytes', async () => {
  const game = await launch(STILL);
  const first = game.output.length;
  // The first key also takes the opening's notice away, so a later one is measured.
  game.send(KEY.down);
  await game.until('❯ 2 Defend');
  game.send(KEY.up);
  await game.until('❯ 1 Attack');
  const before = game.output.length;
  game.send(KEY.down);
  await game.until('❯ 2 Defend');
  expect(Buffer.byteLength(game.output.slice(before))).toBeLessThan(203);
  game.send('\r');
  await game.until('Your attack: 20.');
  expect(game.output.slice(first)).not.toMatch(new RegExp(`${E}\\[\\d?[JK]`));
  expect(game.output).not.toMatch(new RegExp(`${E}\\[\\d?J|\n`));
});

test('the bottom-right cell is never written, even when the screen is full', async () => {
  const game = await launch(['campaign', '--seed', '1'], { columns: 10, rows: 2, ready: 'Needs' });
  const corner = ({ buffer, cols, rows }) =>
    buffer.active
      .getLine(rows - 1)
      .getCell(cols - 1)
      .getChars();
  expect(corner(game.terminal)).toBe('');
  await game.repainted(() => game.resize(80, 24));
  await game.press('111');
  expect(corner(game.terminal)).toBe('');
});

test('resizes, also during an animation and below the smallest size, give the same frame back', async () => {
  const calm = await launch(STILL);
  await calm.press('2');
  const game = await launch(MASHER);
  await game.press('2');
  for (const [columns, rows] of [
    [160, 48],
    [81, 30],
    [120, 10],
  ])
    game.resize(columns, rows);
  await game.repainted(() => game.resize(60, 20));
  await game.until('Needs 80x24');
  await game.press('111\r');
  game.resize(80, 24);
  await game.until(() => game.text === calm.text);
  await game.press('');
  expect(game.text).toBe(calm.text);
});

test('keys in one burst act as if typed slowly, from the title into a fight, in both arrow encodings', async () => {
  const keys = [
    `${E}OB`,
    KEY.down,
    '\r',
    '1',
    KEY.escape,
    KEY.escape,
    'J',
    '\r',
    'x',
    `${E}OA`,
    '\r',
    '2',
    'l',
  ];
  const slow = await launch(['--seed', '8', '--no-animation']);
  for (const key of keys) await slow.press(key);
  const fast = await launch(['--seed', '8']);
  await fast.press(keys.join(''));
  expect(fast.text).toBe(slow.text);
  expect(fast.text).toMatch(/Monster 1 is slain/);
});

test.each([true, false])('a lone Esc goes back (the terminal answers: %s)', async (answers) => {
  const game = await launch(STILL, { answers });
  await game.press('?');
  game.send(E);
  await game.until('1 Attack');
  expect(game.text).not.toContain('Help');
});

test('unknown sequences, a click on nothing, pasted text and control keys choose nothing', async () => {
  const game = await launch(STILL);
  const before = game.text;
  await game.press(
    `${E}[1;2P${E}[11~${E}[<0;1;1M${E}[M 11${E}[200~1\r2\rq${E}[201~${E}]11;rgb:1/1/1\u0007\u0011`,
  );
  expect(game.text).toBe(before);
});

test('it draws, and in colour, with CI=true and with INK_SCREEN_READER', async () => {
  const game = await launch(STILL, { env: { CI: 'true', INK_SCREEN_READER: 'true' } });
  await game.press('2');
  expect(game.text).toContain('╮ Your attack: 20.');
  expect(game.output).toContain('38;5;');
});

test('NO_COLOR is honoured', async () => {
  const game = await launch(STILL, { env: { NO_COLOR: '1', FORCE_COLOR: '3' } });
  await game.press('2');
  expect(game.output).not.toMatch(new RegExp(`${E}\\[[\\d;]+m`));
  expect(game.output).not.toContain('Warning');
});

test.each([
  [['--ascii'], {}],
  [[], { LANG: 'C' }],
])('%j with %j writes ASCII only', async (args, env) => {
  const game = await launch([...args, '--seed', '1'], { env });
  for (const keys of ['1', '1', '1', '1', '2', 'c', 'i', 'i', 't', '6', '1', '1', '2'])
    await game.press(keys);
  expect(game.text).toContain('Replay');
  expect(game.output).toMatch(/^\p{ASCII}*$/u);
});

test('a terminal is asked how wide its glyphs are, and the locale decides until it says', async () => {
  const japanese = { LANG: 'ja_JP.UTF-8' };
  const [narrow, silent, wide] = await Promise.all([
    launch(STILL, { env: japanese }),
    launch(STILL, { env: japanese, answers: false }),
    launch(STILL, { answers: false }),
  ]);
  await narrow.until('❯ 1 Attack');
  expect(silent.text).toContain('> 1 Attack');
  expect(wide.text).toContain('❯ 1 Attack');
  await wide.press(`${E}[1;21R`);
  expect(wide.text).toMatch(/^\p{ASCII}*$/u);
});

test('a blow is drawn over several frames, with no further key', async () => {
  const game = await launch(MASHER);
  const from = game.output.length;
  game.send('2');
  await game.until('· 6 ');
  expect(game.output.slice(from).split(FRAME_END).length).toBeGreaterThan(3);
});

test('the coach answers from its thread', async () => {
  const game = await launch(['adventure', '--hero', 'rogue', '--coach']);
  await game.until('★ 32.29%');
  expect(game.text).toContain('10.67%');
});

test.each(oneIn(2, [[['campaign']], [[]], [['masher']], [['adventure']]]))(
  'random keys and resizes from %j never crash or overflow',
  async (args) => {
    await expect(monkey(args, 11, amount(25, 100))).resolves.toBeUndefined();
  },
);
