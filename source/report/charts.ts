export interface ChartGlyphs {
  readonly full: string;
  readonly empty: string;
  /** A column's top, from nothing to a whole cell. */
  readonly heights: readonly string[];
  readonly axis: string;
}

export const BLOCK_CHART: ChartGlyphs = { full: '█', empty: '░', heights: [...' ▁▂▃▄▅▆▇█'], axis: '│' };
export const ASCII_CHART: ChartGlyphs = { full: '#', empty: '.', heights: [...' .:#'], axis: '|' };

/** How many of `width` cells stand for a share. Anything above 0 shows, and so does any gap. */
export function cellsFor(share: number, width: number): number {
  if (!(share > 0)) return 0;
  return share >= 1 ? width : Math.min(width - 1, Math.max(1, Math.round(share * width)));
}

export function bar(share: number, width: number, glyphs: ChartGlyphs): string {
  const filled = cellsFor(share, width);
  return glyphs.full.repeat(filled) + glyphs.empty.repeat(width - filled);
}

export interface Series {
  readonly title: string;
  readonly values: readonly number[];
  readonly max: number;
  readonly unit: string;
}

/** A column graph with its scale. Where turns share a column, it shows the lowest: dips matter. */
export function graph(
  { values, max, unit }: Series,
  width: number,
  height: number,
  glyphs: ChartGlyphs,
): string[] {
  const top = `${max}${unit}`;
  const columns = width - top.length - 2;
  const steps = glyphs.heights.length - 1;
  const levels = Array.from({ length: columns }, (_, column) => {
    const from = Math.floor((column * values.length) / columns);
    const to = Math.max(from + 1, Math.floor(((column + 1) * values.length) / columns));
    return cellsFor(Math.min(...values.slice(from, to)) / max, height * steps);
  });
  return Array.from({ length: height }, (_, row) => {
    const floor = (height - 1 - row) * steps;
    const scale = (row === 0 && top) || (row === height - 1 && `0${unit}`) || '';
    const cells = levels.map((level) => glyphs.heights[Math.max(0, Math.min(steps, level - floor))]);
    return `${scale.padStart(top.length)} ${glyphs.axis}${cells.join('')}`;
  });
}
