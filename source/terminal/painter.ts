import type { Size } from './app-terminal.ts';
import { type Cells, ESC, fromCells, toCells } from './cells.ts';

/** Jumping over fewer unchanged cells than this costs more bytes than writing them again. */
const WORTH_A_JUMP = 8;

/** Outside Latin, arrows, boxes and blocks, a glyph may be two cells wide or none: a path can hold one. */
const UNCERTAIN_WIDTH = /[\u0300-\u1fff\u2e80-\uffff]/;

function moveTo(row: number, column: number): string {
  return `${ESC}[${row + 1};${column + 1}H`;
}

function changedRuns(before: Cells, after: Cells, width: number): [from: number, to: number][] {
  const runs: [number, number][] = [];
  for (let column = 0; column < width; column++) {
    const same =
      (before.glyphs[column] ?? ' ') === (after.glyphs[column] ?? ' ') &&
      (before.styles[column] ?? '') === (after.styles[column] ?? '');
    if (same) continue;
    const run = runs.at(-1);
    if (run && column - run[1] < WORTH_A_JUMP) run[1] = column + 1;
    else runs.push([column, column + 1]);
  }
  return runs;
}

/** Turns whole frames into the few codes that change the screen from one to the next. */
export class Painter {
  private shown: readonly string[] = [];

  /** The screen's contents are no longer known, so the next frame is painted whole. */
  forget(): void {
    this.shown = [];
  }

  paint(frame: string, { columns, rows }: Size): string {
    const lines = frame.split('\n');
    const next = Array.from({ length: rows }, (_, row) => lines[row] ?? '');
    const codes = next.map((line, row) => {
      const old = this.shown[row];
      if (line === old) return '';
      // Windows consoles scroll when the bottom-right cell is written.
      const width = row === rows - 1 ? columns - 1 : columns;
      const cells = toCells(line);
      if (old === undefined || UNCERTAIN_WIDTH.test(old + line)) {
        return `${moveTo(row, 0)}${ESC}[2K${fromCells(cells, 0, Math.min(width, cells.glyphs.length))}`;
      }
      const runs = changedRuns(toCells(old), cells, width);
      return runs.map(([from, to]) => moveTo(row, from) + fromCells(cells, from, to)).join('');
    });
    this.shown = next;
    const changes = codes.join('');
    // Synchronised output: a terminal that knows these marks shows no half-drawn frame.
    return changes === '' ? '' : `${ESC}[?2026h${changes}${ESC}[?2026l`;
  }
}
