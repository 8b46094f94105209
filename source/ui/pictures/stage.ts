import type { Art, Scenery } from '../../engine/view.ts';
import { SPRITE } from '../layout.ts';
import { SILHOUETTES } from '../theme.ts';
import { Canvas } from './canvas.ts';

/** Someone or something that stands on a stage. */
export interface Actor {
  readonly art: Art;
  readonly left: number;
  /** How many times its own size the actor is drawn. */
  readonly scale: number;
  /**
   * True to draw the actor one row taller, with its feet in the ground's top row. This makes it look large
   * where there is no room to double it.
   */
  readonly looms?: boolean;
  readonly look?: keyof typeof SILHOUETTES;
  /** How much of the actor has sunk below the ground, from 0 to 1. */
  readonly sunk?: number;
}

export interface StageSet {
  readonly scenery: Scenery;
  readonly columns: number;
  readonly rows: number;
  /** How many of the `rows` are ground. */
  readonly groundRows: number;
  /** How many times its own size the scenery is drawn. */
  readonly scale: number;
}

/** Draws the stage in coloured half blocks, and returns its rows. */
export function paintStage(
  { scenery, columns, rows, groundRows, scale }: StageSet,
  actors: readonly Actor[],
): string[] {
  const { colours, backdrop, ground } = scenery;
  const horizon = 2 * (rows - groundRows);
  const canvas = new Canvas(columns, rows);
  canvas.fill({ left: 0, top: 0, width: columns, height: 2 * rows }, (x, y) => {
    const depth = Math.floor((y - horizon) / scale);
    const row =
      (depth < 0
        ? backdrop[Math.max(0, backdrop.length + depth)]
        : ground[Math.min(depth, ground.length - 1)]) ?? '';
    return colours[row.charAt(Math.floor(x / scale) % row.length)];
  });
  for (const { art, left, scale: size, looms, look, sunk = 0 } of actors) {
    const step = looms ? 2 : 0;
    const height = 2 * SPRITE.height * size + step;
    const below = Math.round(sunk * art.pixels.length);
    const shown = Math.round((height * (art.pixels.length - below)) / art.pixels.length);
    const frame = { left, top: horizon + step - shown, width: SPRITE.width * size, height: shown };
    canvas.draw(art.pixels.slice(0, art.pixels.length - below), frame, look && SILHOUETTES[look]);
  }
  return canvas.rows();
}

/**
 * Draws the stage in ASCII. With no colour to use, a flashing actor is drawn in asterisks and a looming actor
 * stands on a dais.
 */
export function sketchStage({ scenery, columns, rows }: StageSet, actors: readonly Actor[]): string[] {
  const grid = Array.from({ length: rows }, (_, row) => [
    ...''.padEnd(columns, row === rows - 1 ? scenery.sketch : ' '),
  ]);
  for (const { art, left, looms, look, sunk = 0 } of actors) {
    const standing = art.sketch.slice(0, Math.round((1 - sunk) * art.sketch.length));
    for (const [index, strokes] of [...standing, looms ? '/#############\\' : ''].entries()) {
      const row = grid[rows - 1 - standing.length + index] ?? [];
      for (const [x, stroke] of [...strokes].entries())
        if (stroke !== ' ' && left + x >= 0 && left + x < columns)
          row[left + x] = look === 'flash' ? '*' : stroke;
    }
  }
  return grid.map((row) => row.join(''));
}
