import type { Art, Scenery } from '../../engine/view.ts';
import { SPRITE } from '../layout.ts';
import { SILHOUETTES } from '../theme.ts';
import { Canvas, type Frame } from './canvas.ts';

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

/** A picture that hangs in the sky, such as a die. */
export interface Ornament {
  readonly pixels: readonly string[];
  readonly frame: Frame;
}

export interface StageSet {
  readonly scenery: Scenery;
  readonly columns: number;
  readonly rows: number;
  /** How many of the `rows` are ground. */
  readonly groundRows: number;
  /** How many times its own size the scenery is drawn. */
  readonly scale: number;
  readonly ornaments?: readonly Ornament[];
}

/** The plain margin all round an actor, in the actor's own pixels. */
const HALO = { across: 2, down: 1 } as const;

/** The commonest colour of the part of a backdrop that the actors stand before. */
function plainColourOf({ backdrop, colours }: Scenery): number | undefined {
  const counts = new Map<string, number>();
  for (const letter of backdrop.slice(-2 * SPRITE.height).join(''))
    counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const [[commonest = ''] = []] = [...counts].sort(([, one], [, other]) => other - one);
  return colours[commonest];
}

/** The rows of an actor that are above the ground, and where they go. */
function placed({ art, left, scale, looms, sunk = 0 }: Actor, horizon: number): Ornament {
  const step = looms ? 2 : 0;
  const height = 2 * SPRITE.height * scale + step;
  const rows = art.pixels.length - Math.round(sunk * art.pixels.length);
  const shown = Math.round((height * rows) / art.pixels.length);
  // A stage that is too short for an actor hides the actor's feet, and not its head.
  const feet = Math.max(horizon + step, height);
  const frame = { left, top: feet - shown, width: SPRITE.width * scale, height: shown };
  return { pixels: art.pixels.slice(0, rows), frame };
}

/** Draws the stage in coloured half blocks, and returns its rows. */
export function paintStage(
  { scenery, columns, rows, groundRows, scale, ornaments = [] }: StageSet,
  actors: readonly Actor[],
): string[] {
  const { colours, backdrop, ground } = scenery;
  const horizon = 2 * (rows - groundRows);
  const canvas = new Canvas(columns, rows);
  function tile(picture: readonly string[], top: number, height: number, firstRow: number): void {
    canvas.fill({ left: 0, top, width: columns, height }, (x, y) => {
      const index = firstRow + Math.floor((top + y - horizon) / scale);
      const row = picture[Math.max(0, Math.min(picture.length - 1, index))] ?? '';
      return colours[row.charAt(Math.floor(x / scale) % row.length)];
    });
  }
  tile(backdrop, 0, horizon, backdrop.length);
  // The backdrop is plain around each actor, so that no tree is taken for a leg.
  const plain = plainColourOf(scenery);
  for (const actor of actors) {
    const { pixels, frame } = placed(actor, horizon);
    if (plain !== undefined)
      canvas.surround(pixels, frame, HALO.across * actor.scale, HALO.down * actor.scale, plain);
  }
  tile(ground, horizon, 2 * groundRows, 0);
  for (const { pixels, frame } of ornaments) canvas.fill(frame, () => plain).draw(pixels, frame);
  for (const actor of actors) {
    const { pixels, frame } = placed(actor, horizon);
    canvas.draw(pixels, frame, actor.look && SILHOUETTES[actor.look]);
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
