import chalk from 'chalk';
import { PALETTE } from '../../art/palette.ts';

const CLEAR = 0;

/** A rectangle, measured in pixels. A terminal's cell holds two pixels, one above the other. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Draws `length` cells that have the same upper and lower colours, under one colour code. */
function run(upper: number, lower: number, length: number): string {
  if (upper === lower) return (upper === CLEAR ? chalk : chalk.bgAnsi256(upper))(' '.repeat(length));
  if (upper === CLEAR) return chalk.ansi256(lower)('▄'.repeat(length));
  const pen = chalk.ansi256(upper);
  return (lower === CLEAR ? pen : pen.bgAnsi256(lower))('▀'.repeat(length));
}

/** A picture in xterm's 256 colours, which is drawn in half blocks. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Uint8Array;

  constructor(columns: number, rows: number) {
    this.width = columns;
    this.height = 2 * rows;
    this.pixels = new Uint8Array(this.width * this.height);
  }

  /**
   * Colours each pixel of a frame by `colourAt`, whose x and y count from the frame's corner. Undefined
   * leaves a pixel as it is.
   */
  fill({ left, top, width, height }: Frame, colourAt: (x: number, y: number) => number | undefined): this {
    for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(this.width, left + width); x++) {
        const colour = colourAt(x - left, y - top);
        if (colour !== undefined) this.pixels[y * this.width + x] = colour;
      }
    }
    return this;
  }

  /** Stretches rows of palette letters over a frame. With a `tint`, the picture is a silhouette in that colour. */
  draw(letters: readonly string[], frame: Frame, tint?: number): this {
    const nearest = (place: number, from: number, to: number): number =>
      Math.floor(((place + 0.5) * to) / from);
    return this.fill(frame, (x, y) => {
      const row = letters[nearest(y, frame.height, letters.length)] ?? '';
      const colour = PALETTE[row.charAt(nearest(x, frame.width, row.length))];
      return colour && (tint ?? colour);
    });
  }

  rows(): string[] {
    const { width, pixels } = this;
    return Array.from({ length: this.height / 2 }, (_, row) => {
      const upper = (x: number): number => pixels[2 * row * width + x] ?? CLEAR;
      const lower = (x: number): number => pixels[(2 * row + 1) * width + x] ?? CLEAR;
      let text = '';
      for (let from = 0, to = 1; from < width; from = to++) {
        while (to < width && upper(to) === upper(from) && lower(to) === lower(from)) to++;
        text += run(upper(from), lower(from), to - from);
      }
      return text;
    });
  }
}
