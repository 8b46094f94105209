import chalk, { type ChalkInstance } from 'chalk';
import { PALETTE } from '../../art/palette.ts';
import { remembering } from '../../terminal/remembering.ts';

const CLEAR = 0;

/** A rectangle, measured in pixels. A terminal's cell holds two pixels, one above the other. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The colour of each letter in a row of a picture. */
const coloursOf = remembering((row): readonly (number | undefined)[] =>
  [...row].map((letter) => PALETTE[letter]),
);

/** Chalk is slow to make a pen, so each pair of colours keeps its own. */
const pens = new Map<number, ChalkInstance>();

function penFor(foreground: number, background: number): ChalkInstance {
  const key = foreground * 256 + background;
  let pen = pens.get(key);
  if (!pen) {
    pen = foreground === CLEAR ? chalk : chalk.ansi256(foreground);
    if (background !== CLEAR) pen = pen.bgAnsi256(background);
    pens.set(key, pen);
  }
  return pen;
}

/** Draws `length` cells that have the same upper and lower colours, under one colour code. */
function run(upper: number, lower: number, length: number): string {
  if (upper === lower) return penFor(CLEAR, upper)(' '.repeat(length));
  if (upper === CLEAR) return penFor(lower, CLEAR)('▄'.repeat(length));
  return penFor(upper, lower)('▀'.repeat(length));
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
    const { left, top, width, height } = frame;
    const [right, bottom] = [Math.min(this.width, left + width), Math.min(this.height, top + height)];
    for (let y = Math.max(0, top); y < bottom; y++) {
      const row = coloursOf(letters[Math.floor(((y - top + 0.5) * letters.length) / height)] ?? '');
      for (let x = Math.max(0, left); x < right; x++) {
        const colour = row[Math.floor(((x - left + 0.5) * row.length) / width)];
        if (colour) this.pixels[y * this.width + x] = tint ?? colour;
      }
    }
    return this;
  }

  /** Colours the shape that `draw` would cover, and a margin of `across` and `down` pixels all round it. */
  surround(letters: readonly string[], frame: Frame, across: number, down: number, colour: number): this {
    const { left, top, width, height } = frame;
    for (let y = 0; y < height; y++) {
      const row = letters[Math.floor(((y + 0.5) * letters.length) / height)] ?? '';
      const column = (index: number): number => left + Math.round((index * width) / row.length);
      for (const { index, 0: solid } of row.matchAll(/[^.]+/g)) {
        const from = Math.max(0, column(index) - across);
        const to = Math.min(this.width, column(index + solid.length) + across);
        for (let near = Math.max(0, top + y - down); near <= top + y + down && from < to; near++)
          this.pixels.fill(colour, near * this.width + from, near * this.width + to);
      }
    }
    return this;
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
