import { fromCells, toCells } from '../cells.ts';
import { remembering } from '../remembering.ts';

type Transformer = (line: string, index: number) => string;

/** The edges of a box that hides its overflow. An edge is undefined on an axis where the contents may overflow. */
type Clip = Readonly<Record<'x1' | 'x2' | 'y1' | 'y2', number | undefined>>;

/** A line of text written at column `x`. Only the screen's columns from `from` up to `to` show it. */
interface Stroke {
  readonly line: string;
  readonly x: number;
  readonly from: number;
  readonly to: number;
}

const linesOf = remembering((text): readonly string[] => text.split('\n'));

function drawn(strokes: readonly Stroke[]): string {
  const glyphs: string[] = [];
  const styles: string[] = [];
  for (const { line, x, from, to } of strokes) {
    const cells = toCells(line);
    for (let column = Math.max(x, from); column < Math.min(x + cells.glyphs.length, to); column++) {
      glyphs[column] = cells.glyphs[column - x] ?? ' ';
      styles[column] = cells.styles[column - x] ?? '';
    }
  }
  return fromCells({ glyphs, styles }, 0, glyphs.length).trimEnd();
}

function isSame(one: Stroke, other: Stroke | undefined): boolean {
  return one.line === other?.line && one.x === other.x && one.from === other.from && one.to === other.to;
}

/** The previous frame, kept so that a row whose strokes have not changed is not drawn again. */
let last: { readonly rows: readonly Stroke[][]; readonly lines: readonly string[] } = { rows: [], lines: [] };

/** The grid that Ink draws a frame on. */
export default class Output {
  private readonly rows: Stroke[][];
  private readonly clips: Clip[] = [];

  constructor({ height }: { readonly height: number }) {
    this.rows = Array.from({ length: height }, () => []);
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ): void {
    // As in stock Ink, only the innermost box clips.
    const { x1 = 0, x2 = Infinity, y1 = 0, y2 = Infinity } = this.clips.at(-1) ?? {};
    linesOf(text).forEach((bare, index) => {
      if (y + index < y1 || y + index >= y2) return;
      const line = transformers.reduce((styled, transform) => transform(styled, index), bare);
      this.rows[y + index]?.push({ line, x, from: x1, to: x2 });
    });
  }

  clip(clip: Clip): void {
    this.clips.push(clip);
  }

  unclip(): void {
    this.clips.pop();
  }

  get(): { output: string; height: number } {
    const lines = this.rows.map((strokes, row) => {
      const before = last.rows[row];
      const same = before?.length === strokes.length && strokes.every((one, at) => isSame(one, before[at]));
      return (same && last.lines[row]) || drawn(strokes);
    });
    last = { rows: this.rows, lines };
    return { output: lines.join('\n'), height: lines.length };
  }
}
