import type { Size } from './app-terminal.ts';
import { type Cells, ESC, isBlank, setStyle, settingsOf, toCells } from './cells.ts';

/** The shortest run of unchanged cells that takes fewer bytes to jump over than to write again. */
const WORTH_A_JUMP = 5;

/**
 * Matches glyphs that may be two cells wide or none: all but Latin, arrows, boxes and blocks. A path on screen can
 * hold one.
 */
const UNCERTAIN_WIDTH = /[\u0300-\u1fff\u2e80-\uffff]/;

function moveTo(row: number, column: number): string {
  return `${ESC}[${row + 1};${column + 1}H`;
}

/** Moves the cursor to the right, which takes fewer bytes than naming a row and a column. */
function skip(columns: number): string {
  return `${ESC}[${columns}C`;
}

/** Writes cells with as few colour codes as it can. */
class Pen {
  private style = '';

  write({ glyphs, styles }: Cells, from: number, to: number): string {
    let text = '';
    for (let column = from; column < to; column++) {
      const glyph = glyphs[column] ?? ' ';
      const style = styles[column] ?? '';
      if (style !== this.style && !(isBlank(glyph, style) && isBlank(glyph, this.style)))
        text += this.changeTo(style);
      text += glyph;
    }
    return text;
  }

  changeTo(style: string): string {
    if (style === this.style) return '';
    const old = settingsOf(this.style);
    const next = settingsOf(style);
    this.style = style;
    // An attribute can be changed by itself, but turning one off is done by resetting the whole style.
    if (old.some((code, kind) => code && !next[kind])) return setStyle(style);
    return `${ESC}[${next.filter((code, kind) => code !== old[kind]).join(';')}m`;
  }
}

function changedRuns(before: Cells, after: Cells, width: number): [from: number, to: number][] {
  const runs: [number, number][] = [];
  for (let column = 0; column < width; column++) {
    const glyph = after.glyphs[column] ?? ' ';
    const old = before.styles[column] ?? '';
    const style = after.styles[column] ?? '';
    const same =
      (before.glyphs[column] ?? ' ') === glyph &&
      (old === style || (isBlank(glyph, old) && isBlank(glyph, style)));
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

  /** Forgets what is on the screen, so that the next frame is painted whole. */
  forget(): void {
    this.shown = [];
  }

  paint(frame: string, { columns, rows }: Size): string {
    const lines = frame.split('\n');
    const next = Array.from({ length: rows }, (_, row) => lines[row] ?? '');
    const pen = new Pen();
    const codes = next.map((line, row) => {
      const old = this.shown[row];
      if (line === old) return '';
      // Windows consoles scroll when the bottom-right cell is written.
      const width = row === rows - 1 ? columns - 1 : columns;
      const cells = toCells(line);
      if (old === undefined || UNCERTAIN_WIDTH.test(old + line)) {
        return `${pen.changeTo('')}${moveTo(row, 0)}${ESC}[2K${pen.write(cells, 0, Math.min(width, cells.glyphs.length))}`;
      }
      const runs = changedRuns(toCells(old), cells, width);
      return runs
        .map(
          ([from, to], index) =>
            (index > 0 ? skip(from - (runs[index - 1]?.[1] ?? 0)) : moveTo(row, from)) +
            pen.write(cells, from, to),
        )
        .join('');
    });
    this.shown = next;
    const changes = codes.join('') + pen.changeTo('');
    // Synchronised output: a terminal that knows these marks shows no half-drawn frame.
    return changes === '' ? '' : `${ESC}[?2026h${changes}${ESC}[?2026l`;
  }
}
