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

/** The grid that Ink draws a frame on. It cannot clip, and no screen asks it to. */
export default class Output {
  private readonly rows: Cells[];

  constructor({ height }: { readonly height: number }) {
    this.rows = Array.from({ length: height }, () => ({ glyphs: [], styles: [] }));
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ): void {
    for (const [index, line] of text.split('\n').entries()) {
      const row = this.rows[y + index];
      if (!row) continue;
      const { glyphs, styles } = cellsOf(
        transformers.reduce((styled, transform) => transform(styled, index), line),
      );
      for (let column = 0; column < glyphs.length; column++) {
        row.glyphs[x + column] = glyphs[column] ?? ' ';
        row.styles[x + column] = styles[column] ?? '';
      }
    }
  }

  get(): { output: string; height: number } {
    const lines = this.rows.map((row) => fromCells(row, 0, row.glyphs.length).trimEnd());
    return { output: lines.join('\n'), height: lines.length };
  }
}
