/// <reference types="vite/client" />
import { describe, expect, it } from 'vitest';
import { GRAVE_ART } from '../../source/art/grave.ts';
import { PALETTE } from '../../source/art/palette.ts';
import * as ICONS from '../../source/art/rooms.ts';
import type { Scenery } from '../../source/engine/view.ts';

const FILES = import.meta.glob<Record<string, Scenery>>('../../source/art/scenery/*.ts', { eager: true });
const SCENERY = Object.values(FILES).flatMap((exported) => Object.entries(exported));

/** The greys up to 237 and the darkest colours of the cube. */
const DARK = [16, 17, 18, 22, 23, 52, 53, 58, 232, 233, 234, 235, 236, 237];

describe('the scenery', () => {
  it('has one piece in each file, named after it', () => {
    expect(SCENERY.map(([name]) => name)).toContain('FOREST_SCENERY');
    for (const [path, exported] of Object.entries(FILES)) {
      const name = path.replace(/^.*\/|\.ts$/g, '').toUpperCase();
      expect(Object.keys(exported)).toEqual([`${name}_SCENERY`]);
    }
  });

  it('keeps dark behind the fighters, except at dawn', () => {
    for (const [name, { colours, backdrop }] of SCENERY) {
      if (name === 'DAWN_SCENERY') continue;
      for (const letter of new Set(backdrop.slice(-14).join(''))) {
        expect(DARK, `${letter} in ${name}`).toContain(colours[letter]);
      }
    }
  });
});

describe.each(SCENERY)('%s', (_name, { colours, backdrop, ground, sketch }) => {
  it('maps single letters to colours that terminal themes leave alone', () => {
    for (const [letter, index] of Object.entries(colours)) {
      expect(letter).toMatch(/^[A-Za-z]$/);
      expect(index).toBeGreaterThanOrEqual(16);
      expect(index).toBeLessThanOrEqual(255);
    }
  });

  it('has 24 rows of backdrop and 4 of ground, each of 80 of its own letters', () => {
    const row = new RegExp(`^[${Object.keys(colours).join('')}]{80}$`);
    expect(backdrop).toHaveLength(24);
    expect(ground).toHaveLength(4);
    for (const line of [...backdrop, ...ground]) expect(line).toMatch(row);
  });

  it('starts with a flat row, which a tall stage repeats', () => {
    expect(new Set(backdrop[0]).size).toBe(1);
  });

  it('has a sketch of 7 to 13 ASCII characters, with no letters or digits', () => {
    expect(sketch).toMatch(/^[ -~]{7,13}$/);
    expect(sketch).not.toMatch(/[A-Za-z\d]/);
  });
});

describe('the room icons', () => {
  it.each(Object.entries(ICONS))('draws %s in 6 rows of 8 palette letters', (_name, rows) => {
    const row = new RegExp(`^[.${Object.keys(PALETTE).join('')}]{8}$`);
    expect(rows).toHaveLength(6);
    for (const line of rows) expect(line).toMatch(row);
  });

  it.each(Object.entries(ICONS))('keeps black and white off the outline of %s', (_name, rows) => {
    const at = (x: number, y: number) => rows[y]?.[x] ?? '.';
    for (const [y, line] of rows.entries()) {
      for (const { index: x } of line.matchAll(/[kw]/g)) {
        expect([at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)]).not.toContain('.');
      }
    }
  });

  it('gives each of the seven a shape of its own', () => {
    const shapes = Object.values(ICONS).map((rows) => rows.join('').replace(/[^.]/g, '#'));
    expect(new Set(shapes).size).toBe(7);
  });
});

describe('the grave', () => {
  it('stands on the bottom row and leaves its last column empty', () => {
    expect(GRAVE_ART.pixels.at(-1)).toMatch(/[^.]/);
    for (const line of GRAVE_ART.pixels) expect(line.at(-1)).toBe('.');
  });
});
