export interface ChartGlyphs {
  readonly full: string;
  readonly empty: string;
  /** The glyphs for the top cell of a column, from empty to full. */
  readonly heights: readonly string[];
  readonly axis: string;
}

export const BLOCK_CHART: ChartGlyphs = { full: '█', empty: '░', heights: [...' ▁▂▃▄▅▆▇█'], axis: '│' };
export const ASCII_CHART: ChartGlyphs = { full: '#', empty: '.', heights: [...' .:#'], axis: '|' };

/** How many of `width` cells stand for a share. A share above 0 fills at least one, and a share below 1 leaves one empty. */
export function cellsFor(share: number, width: number): number {
  if (!(share > 0)) return 0;
  return share >= 1 ? width : Math.min(width - 1, Math.max(1, Math.round(share * width)));
}

export function bar(share: number, width: number, glyphs: ChartGlyphs | undefined): string {
  if (!glyphs) return '';
  const filled = cellsFor(share, width);
  return glyphs.full.repeat(filled) + glyphs.empty.repeat(width - filled);
}

export interface Series {
  /** What is plotted, such as "Health". */
  readonly measure: string;
  /** A value for each turn, ending at `lastTurn`. */
  readonly values: readonly number[];
  readonly lastTurn: number;
  readonly max: number;
  readonly unit: string;
}

export function graphTitle({ measure }: Series): string {
  return `${measure} through the game`;
}

/** A column graph with its scale. A column that covers several turns shows their lowest value, so that no dip is lost. */
export function graph(
  { values, lastTurn, max, unit }: Series,
  width: number,
  rows: number,
  glyphs: ChartGlyphs,
): string[] {
  const top = `${max}${unit}`;
  const height = rows - 1;
  const columns = width - top.length - 2;
  const steps = glyphs.heights.length - 1;
  const levels = Array.from({ length: columns }, (_, column) => {
    const from = Math.floor((column * values.length) / columns);
    const to = Math.max(from + 1, Math.floor(((column + 1) * values.length) / columns));
    return cellsFor(Math.min(...values.slice(from, to)) / max, height * steps);
  });
  const plot = Array.from({ length: height }, (_, row) => {
    const floor = (height - 1 - row) * steps;
    const scale = (row === 0 && top) || (row === height - 1 && `0${unit}`) || '';
    const cells = levels.map((level) => glyphs.heights[Math.max(0, Math.min(steps, level - floor))]);
    return `${scale.padStart(top.length)} ${glyphs.axis}${cells.join('')}`;
  });
  const first = `${' '.repeat(top.length + 2)}start`;
  return [...plot, first + `turn ${lastTurn}`.padStart(width - first.length)];
}

/** A row to go under a graph, with each label at its turn's column. A label that would touch another is left out. */
export function marksRow(
  { values, lastTurn, max, unit }: Series,
  width: number,
  marks: readonly { readonly turn: number; readonly label: string }[],
): string {
  const margin = `${max}${unit}`.length + 2;
  let row = ' '.repeat(width);
  for (const { turn, label } of marks) {
    const place = (turn - lastTurn + values.length - 1) / values.length;
    const column = Math.min(width - label.length, margin + Math.max(0, Math.floor(place * (width - margin))));
    if (row.slice(column - 1, column + label.length + 1).trim() === '')
      row = row.slice(0, column) + label + row.slice(column + label.length);
  }
  return row;
}

/** A graph as a list for a screen reader: at most `most` of its values, evenly spaced. */
export function spokenGraph({ values, unit }: Series, most: number): string {
  const count = Math.min(most, values.length);
  const sampled = Array.from(
    { length: count },
    (_, index) => values[Math.round((index * (values.length - 1)) / Math.max(1, count - 1))] ?? 0,
  );
  return sampled.map((value) => `${Math.round(value)}${unit}`).join(', ');
}
