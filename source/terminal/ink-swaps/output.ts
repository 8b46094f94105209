import { type Cells, fromCells, toCells } from '../cells.ts';

type Transformer = (line: string, index: number) => string;

const REMEMBERED_LINES = 500;
const parsed = new Map<string, Cells>();

/** Most of a frame was in the last one too. */
function cellsOf(line: string): Cells {
  if (parsed.size > REMEMBERED_LINES) parsed.clear();
  const cells = parsed.get(line) ?? toCells(line);
  parsed.set(line, cells);
  return cells;
}

/** An edge is undefined where a box lets its contents overflow. */
type Clip = Readonly<Record<'x1' | 'x2' | 'y1' | 'y2', number | undefined>>;

/** The grid that Ink draws a frame on. */
export default class Output {
  private readonly rows: Cells[];
  private readonly clips: Clip[] = [];

  constructor({ height }: { readonly height: number }) {
    this.rows = Array.from({ length: height }, () => ({ glyphs: [], styles: [] }));
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ): void {
    // As in stock Ink, only the innermost box clips.
    const { x1 = 0, x2 = Infinity, y1 = 0, y2 = Infinity } = this.clips.at(-1) ?? {};
    for (const [index, line] of text.split('\n').entries()) {
      const row = this.rows[y + index];
      if (!row || y + index < y1 || y + index >= y2) continue;
      const { glyphs, styles } = cellsOf(
        transformers.reduce((styled, transform) => transform(styled, index), line),
      );
      for (let column = Math.max(0, x1 - x); column < Math.min(glyphs.length, x2 - x); column++) {
        row.glyphs[x + column] = glyphs[column] ?? ' ';
        row.styles[x + column] = styles[column] ?? '';
      }
    }
  }

  clip(clip: Clip): void {
    this.clips.push(clip);
  }

  unclip(): void {
    this.clips.pop();
  }

  get(): { output: string; height: number } {
    const lines = this.rows.map((row) => fromCells(row, 0, row.glyphs.length).trimEnd());
    return { output: lines.join('\n'), height: lines.length };
  }
}
