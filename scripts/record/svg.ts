import type { IBufferCell, Terminal } from '@xterm/headless';

const CELL = { width: 10, height: 20 } as const;
const MARGIN = 12;
const PAPER = '#1e1e1e';
const INK = '#d4d4d4';

/** A screen as one piece of SVG for each row, and how long it stays. */
export interface Frame {
  readonly rows: readonly string[];
  readonly ms: number;
}

/** Blocks are drawn as shapes, because fonts leave seams between them: top, height and opacity. */
const BLOCKS: Readonly<Record<string, readonly [number, number, number]>> = {
  '█': [0, 1, 1],
  '▀': [0, 0.5, 1],
  '▄': [0.5, 0.5, 1],
  '▒': [0, 1, 0.55],
  '░': [0, 1, 0.25],
};

/** Borders too, as strokes from a cell's corner. */
const STROKES: Readonly<Record<string, string>> = {
  '─': 'm0 10h10',
  '│': 'm5 0v20',
  '╭': 'm10 10h-5v10',
  '╮': 'm0 10h5v10',
  '╰': 'm5 0v10h5',
  '╯': 'm5 0v10h-5',
};

/** The game uses only the xterm colours from 16 up, which are a cube and then a ramp of greys. */
function colour(index: number): string {
  const cube = [36, 6, 1]
    .map((place) => Math.floor((index - 16) / place) % 6)
    .map((step) => step && 55 + 40 * step);
  const channels = index >= 232 ? Array<number>(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function coloursOf(cell: IBufferCell): [ink: string, paper: string] {
  const ink = cell.isFgDefault() ? INK : colour(cell.getFgColor());
  const paper = cell.isBgDefault() ? PAPER : colour(cell.getBgColor());
  return cell.isInverse() ? [paper, ink] : [ink, paper];
}

function drawRow(cells: readonly IBufferCell[]): string {
  const [papers, shapes] = [new Map<string, string>(), new Map<string, string>()];
  const texts = new Map<string, { columns: number[]; glyphs: string }>();
  const add = (paths: Map<string, string>, style: string, path: string): void => {
    paths.set(style, (paths.get(style) ?? '') + path);
  };
  for (const [column, cell] of cells.entries()) {
    const [ink, paper] = coloursOf(cell);
    const [glyph, x] = [cell.getChars().trim(), column * CELL.width];
    const box = (top: number, height: number): string =>
      `M${x} ${top * CELL.height}h${CELL.width}v${height * CELL.height}H${x}z`;
    const block = BLOCKS[glyph];
    if (paper !== PAPER) add(papers, `fill="${paper}"`, box(0, 1));
    if (block) add(shapes, `fill="${ink}" opacity="${block[2]}"`, box(block[0], block[1]));
    else if (STROKES[glyph]) add(shapes, `fill="none" stroke="${ink}"`, `M${x} 0${STROKES[glyph]}`);
    else if (glyph) {
      const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
      const run = texts.get(style) ?? { columns: [], glyphs: '' };
      texts.set(style, {
        columns: [...run.columns, x],
        glyphs: run.glyphs + glyph.replace('&', '&amp;').replace('<', '&lt;'),
      });
    }
  }
  return [
    ...[...papers, ...shapes].map(([style, path]) => `<path ${style} d="${path}"/>`),
    ...[...texts].map(
      ([style, { columns, glyphs }]) => `<text ${style} y="15" x="${columns.join(' ')}">${glyphs}</text>`,
    ),
  ].join('');
}

export function drawScreen({ buffer, cols, rows }: Terminal): string[] {
  return Array.from({ length: rows }, (_, row) =>
    drawRow(
      Array.from(
        { length: cols },
        (_, column) => buffer.active.getLine(row)?.getCell(column) ?? buffer.active.getNullCell(),
      ),
    ),
  );
}

/** Frames side by side on a strip that jumps along. A row is stored once however often it is seen. */
export function animate(title: string, frames: readonly Frame[], { cols, rows }: Terminal): string {
  const [width, height] = [cols * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  const distinct = [...new Set(frames.flatMap((frame) => frame.rows))];
  const total = frames.reduce((sum, { ms }) => sum + ms, 0);
  let elapsed = 0;
  const stops = frames.map(({ ms }, index) => {
    const stop = `${((100 * elapsed) / total).toFixed(3)}%{transform:translateX(${-index * width}px)}`;
    elapsed += ms;
    return stop;
  });
  const strip = frames.map((frame, index) => {
    const uses = frame.rows.map(
      (row, y) => `<use href="#r${distinct.indexOf(row)}" y="${y * CELL.height}"/>`,
    );
    return `<g transform="translate(${index * width + MARGIN} ${MARGIN})">${uses.join('')}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" shape-rendering="crispEdges">`,
    `<title>${title}</title>`,
    `<style>@keyframes play{${stops.join('')}}#strip{animation:play ${total}ms step-end infinite}</style>`,
    `<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>`,
    `<defs>${distinct.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}</defs>`,
    `<g id="strip">${strip.join('\n')}</g></svg>\n`,
  ].join('\n');
}
