import chalk from 'chalk';
import { beforeEach, expect, test } from 'vitest';
import { PALETTE } from '../../source/art/palette.ts';
import { toCells } from '../../source/terminal/cells.ts';
import { BATTLE, HERO, stage } from './stage.ts';

beforeEach(() => {
  chalk.level = 2;
});

const rowsOf = (app) => app.frame.split('\n').map(toCells);
const colourIn = (style, layer) => Number(new RegExp(`${layer};5;(\\d+)`).exec(style)?.[1]);

/** The colour that a terminal shows at one pixel of the screen. */
function pixelAt(rows, x, y) {
  const { glyphs, styles } = rows[y >> 1];
  return colourIn(styles[x], glyphs[x] === (y % 2 === 0 ? '▀' : '▄') ? 38 : 48);
}

const inColour = () => stage(BATTLE, { abilities: { colours: 256, unicode: true } });

test('every pixel of the hero is on screen in its colour, and the backdrop beside it has one plain colour', () => {
  const rows = rowsOf(inColour());
  const { pixels } = HERO.art;
  const beside = new Set();
  for (const [y, letters] of pixels.entries())
    for (const [x, letter] of [...letters].entries()) {
      const shown = pixelAt(rows, 1 + x, 4 + y);
      if (PALETTE[letter]) expect(shown).toBe(PALETTE[letter]);
      else if ([-2, -1, 1, 2].some((step) => PALETTE[letters[x + step]])) beside.add(shown);
    }
  expect(beside.size).toBe(1);
});

test('a bar has its own colour where it is safe, and is red where the selected move would take from it', () => {
  const { glyphs, styles } = rowsOf(inColour())[10];
  const cells = glyphs.slice(17, 22).map((glyph, index) => `${glyph} ${colourIn(styles[17 + index], 38)}`);
  expect(cells).toEqual(['█ 166', '░ 197', '▒ 197', '· 244', '· 244']);
});

test('what lands this turn is in inverse, and what comes later is not', () => {
  const { glyphs, styles } = rowsOf(inColour())[1];
  const isInverse = (text) => styles[glyphs.join('').indexOf(text)].split(';38')[0].split(';').includes('7');
  expect(['chants', 'shoots', 'bursts'].map(isInverse)).toEqual([true, true, false]);
});
