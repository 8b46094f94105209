import type { Art } from '../engine/view.ts';

const WIDTH = 16;
const SKETCH_ROWS = 6;
const INDENT = 2;
/** Where a sketch starts in its line: after the indent, the pixels and four spaces. */
const SKETCH_COLUMN = INDENT + WIDTH + 4;

function parse(drawing: string): Art {
  const rows = drawing.split('\n').slice(1, -1);
  const pixels = rows.map((row, y) => (y < SKETCH_ROWS ? row.slice(0, SKETCH_COLUMN) : row).trim());
  const sketch = rows.slice(0, SKETCH_ROWS).map((row) => row.slice(SKETCH_COLUMN).replaceAll('6', '`'));
  return { pixels, sketch: sketch.map((row) => row.padEnd(WIDTH)) };
}

/** A picture is parsed when it is first drawn, because parsing all of them would delay the first frame. */
class Picture implements Art {
  /** This field is not private, because the screens compare pictures by their fields. */
  readonly drawing: string;
  #parsed: Art | undefined;

  constructor(drawing: string) {
    this.drawing = drawing;
  }

  get pixels(): readonly string[] {
    this.#parsed ??= parse(this.drawing);
    return this.#parsed.pixels;
  }

  get sketch(): readonly string[] {
    this.#parsed ??= parse(this.drawing);
    return this.#parsed.sketch;
  }
}

/**
 * Makes a picture from a template: 12 rows of palette letters, with the sketch to the right of the first 6.
 * A backslash stands for itself. A backtick would end the template, so a sketch writes it as `6`, which has
 * the shape of an opening quote.
 */
export function picture({ raw: [drawing = ''] }: TemplateStringsArray): Art {
  return new Picture(drawing);
}
