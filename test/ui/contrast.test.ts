import { expect, test } from 'vitest';
import { contrast } from '../../source/ui/contrast.ts';
import { makeTheme, PLATE } from '../../source/ui/theme.ts';

const rgb = (hex) => hex.match(/../g).map((channel) => Number.parseInt(channel, 16));
const indexOf = (colour) => Number(/\((\d+)\)/.exec(colour)[1]);
const TONES = ['muted', 'good', 'bad', 'warn', 'accent', 'magic'];
const coloursOn = (background) => makeTheme({ colours: 256, unicode: true, background }).colours;

test.each([
  [16, 'ffffff', 21],
  [243, 'ffffff', 4.54],
  [34, 'ffffff', 2.94],
  [196, '000000', 5.25],
  [21, 'ffffff', 8.59],
])('colour %i on #%s has the contrast that WCAG gives, %f', (index, hex, ratio) =>
  expect(contrast(index, rgb(hex))).toBeCloseTo(ratio, 1),
);

test.each([
  ['black', '000000'],
  ['the dark page', '121212'],
  ['VS Code', '1e1e1e'],
  ['Ubuntu', '300a24'],
  ['PowerShell', '012456'],
  ['Solarized Dark', '002b36'],
  ['Nord', '2e3440'],
  ['Zenburn', '3f3f3f'],
  ['white', 'ffffff'],
  ['Solarized Light', 'fdf6e3'],
  ['Gruvbox Light', 'fbf1c7'],
  ['a light grey', 'd0d0d0'],
])('on %s, every tone has a colour of its own with a contrast of 4.5', (_, hex) => {
  const colours = coloursOn(rgb(hex));
  expect(new Set(TONES.map((tone) => colours[tone])).size).toBe(TONES.length);
  for (const tone of TONES)
    expect(contrast(indexOf(colours[tone]), rgb(hex)), tone).toBeGreaterThanOrEqual(4.5);
});

test("on a mid-grey, where no shade is readable, a tone takes the terminal's own text colour", () => {
  expect(Object.values(coloursOn(rgb('777777'))).filter(Boolean)).toEqual([]);
});

test('every tone that is drawn over scenery has a contrast of 4.5 on its plate', () => {
  expect(PLATE.ground).toBe(233);
  for (const colour of Object.values(PLATE.colours))
    expect(contrast(indexOf(colour), rgb('121212'))).toBeGreaterThanOrEqual(4.5);
});

test('with 16 colours, a light background gets no bright colour', () => {
  const { colours } = makeTheme({ colours: 16, unicode: true, background: rgb('ffffff') });
  expect(Object.values(colours).join()).not.toMatch(/Bright|yellow|cyan/);
});
