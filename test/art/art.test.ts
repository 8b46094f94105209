/// <reference types="vite/client" />
import { dequal } from 'dequal';
import { describe, expect, it } from 'vitest';
import { LOGO } from '../../source/art/logo.ts';
import { PALETTE } from '../../source/art/palette.ts';
import { picture } from '../../source/art/picture.ts';
import type { Art } from '../../source/engine/view.ts';

// A glob, so that a new file of pictures is checked without being listed here.
const FILES = import.meta.glob<Record<string, Art>>(
  ['../../source/art/**/*.ts', '!**/{logo,palette,picture,rooms}.ts', '!**/scenery/**'],
  { eager: true },
);
const piecesIn = (files: RegExp) =>
  Object.entries(FILES).flatMap(([path, exported]) => (files.test(path) ? Object.entries(exported) : []));
const PIECES = piecesIn(/./);
const FIGHTERS = piecesIn(/\/art\/(heroes|foes|monsters)\b/);

describe('the palette', () => {
  it('maps single letters to distinct colours that terminal themes leave alone', () => {
    for (const [letter, index] of Object.entries(PALETTE)) {
      expect(letter).toMatch(/^[A-Za-z]$/);
      expect(index).toBeGreaterThanOrEqual(16);
      expect(index).toBeLessThanOrEqual(255);
    }
    expect(new Set(Object.values(PALETTE)).size).toBe(Object.keys(PALETTE).length);
  });
});

describe('a drawing', () => {
  it('is split into pixels and a sketch, with its backslashes and backticks', () => {
    const { pixels, sketch } = picture`
  rrrr............     \u\6-'\
  .gg.............
`;
    expect(pixels).toEqual(['rrrr............', '.gg.............']);
    expect(sketch).toEqual([" \\u\\`-'\\        ", ' '.repeat(16)]);
  });

  it('is told from another by the comparison that decides whether a screen is drawn again', () => {
    expect(dequal(picture`one`, picture`one`)).toBe(true);
    expect(dequal(picture`one`, picture`other`)).toBe(false);
  });
});

describe.each(PIECES)('%s', (_name, { pixels, sketch }) => {
  it('has 12 rows of 16 palette letters', () => {
    const row = new RegExp(`^[.${Object.keys(PALETTE).join('')}]{16}$`);
    expect(pixels).toHaveLength(12);
    for (const line of pixels) expect(line).toMatch(row);
  });

  it('keeps black and white off its outline, where a background would swallow them', () => {
    const at = (x: number, y: number) => pixels[y]?.[x] ?? '.';
    for (const [y, line] of pixels.entries()) {
      for (const { index: x } of line.matchAll(/[kw]/g)) {
        const around = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)];
        expect(around, `row ${y}, column ${x}`).not.toContain('.');
      }
    }
  });

  it('has a sketch of 6 rows of at most 16 ASCII characters, with no words or numbers', () => {
    expect(sketch).toHaveLength(6);
    for (const line of sketch) {
      expect(line).toMatch(/^[ -~]{0,16}$/);
      expect(line).not.toMatch(/[A-Za-z]{3}|\d/);
    }
  });
});

describe('the collection', () => {
  it('is found in every folder', () => {
    expect(PIECES.map(([name]) => name)).toContain('HEALING_POTION_ART');
    expect(FIGHTERS.map(([name]) => name)).toEqual(
      expect.arrayContaining(['ROGUE_ART', 'GOBLIN_ART', 'WOLF_ART']),
    );
  });

  it.each(['pixels', 'sketch'] as const)('has no two pieces with the same %s', (form) => {
    const seen = new Map<string, string>();
    for (const [name, art] of PIECES) {
      const drawing = art[form].join('\n');
      expect(seen.get(drawing), `the twin of ${name}`).toBeUndefined();
      seen.set(drawing, name);
    }
  });

  it('has no fighter that is another in new colours', () => {
    const seen = new Map<string, string>();
    for (const [name, art] of FIGHTERS) {
      const silhouette = art.pixels.join('').replace(/[^.]/g, '#');
      expect(seen.get(silhouette), `the twin of ${name}`).toBeUndefined();
      seen.set(silhouette, name);
    }
  });

  it('stands every fighter on the bottom row', () => {
    for (const [name, art] of FIGHTERS) expect(art.pixels.at(-1), name).toMatch(/[^.]/);
  });

  it('leaves the last column of every fighter empty, so that neighbours never touch', () => {
    for (const [name, art] of FIGHTERS) {
      for (const line of art.pixels) expect(line.slice(15), name).toBe('.');
      for (const line of art.sketch) expect(line.slice(15).trim(), name).toBe('');
    }
  });
});

describe('the logo', () => {
  it.each([
    ['blocks', /^[█▀▄ ]{1,76}$/],
    ['sketch', /^[ -~]{1,76}$/],
  ] as const)('draws its %s in 5 equal rows of at most 76 columns', (form, row) => {
    expect(LOGO[form]).toHaveLength(5);
    for (const line of LOGO[form]) expect(line).toMatch(row);
    expect(new Set(LOGO[form].map((line) => line.length)).size).toBe(1);
  });
});
