import { describe, expect, it } from 'vitest';
import * as foes from '../../source/art/foes.ts';
import * as heroes from '../../source/art/heroes.ts';
import * as items from '../../source/art/items.ts';
import { LOGO } from '../../source/art/logo.ts';
import { PALETTE } from '../../source/art/palette.ts';
import * as places from '../../source/art/places.ts';
import * as scenes from '../../source/art/scenes.ts';
import type { Art } from '../../source/engine/view.ts';

const FIGHTERS = [heroes, foes].flatMap((group) => Object.entries<Art>(group));
const PIECES = [...FIGHTERS, ...[items, places, scenes].flatMap((group) => Object.entries<Art>(group))];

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
  it.each(['pixels', 'sketch'] as const)('has no two pieces with the same %s', (form) => {
    expect(new Set(PIECES.map(([, art]) => art[form].join('\n'))).size).toBe(PIECES.length);
  });

  it('stands every fighter on the bottom row', () => {
    for (const [name, art] of FIGHTERS) expect(art.pixels.at(-1), name).toMatch(/[^.]/);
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
