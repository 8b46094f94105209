/** A line of the screen. A style is the parameters of the one SGR code that sets it from scratch. */
export interface Cells {
  readonly glyphs: string[];
  readonly styles: string[];
}

export const ESC = '\u001b';
export const SGR = new RegExp(`${ESC}\\[([\\d;]*)m`, 'g');

/** Bold, dim, inverse, foreground and background: all that the theme uses. */
type Pen = [string, string, string, string, string];

function applyCodes(pen: Pen, parameters: string): void {
  const codes = parameters.split(';');
  while (codes.length > 0) {
    const code = Number(codes.shift());
    const colour = code === 38 || code === 48 ? [code, ...codes.splice(0, 2)].join(';') : `${code}`;
    if (code === 0) pen.fill('');
    else if (code === 1 || code === 2) pen[code - 1] = colour;
    else if (code === 22) pen.fill('', 0, 2);
    else if (code === 7 || code === 27) pen[2] = code === 7 ? colour : '';
    else if (code < 40 || (code >= 90 && code < 100)) pen[3] = code === 39 ? '' : colour;
    else pen[4] = code === 49 ? '' : colour;
  }
}

/** Every glyph that the game draws is one cell wide. */
export function toCells(line: string): Cells {
  const cells: Cells = { glyphs: [], styles: [] };
  const pen: Pen = ['', '', '', '', ''];
  let style = '';
  for (const [index, piece] of line.split(SGR).entries()) {
    if (index % 2 === 1) {
      applyCodes(pen, piece);
    } else if (piece !== '') {
      if (index > 0) style = pen.filter(Boolean).join(';');
      for (const glyph of piece) {
        cells.glyphs.push(glyph);
        cells.styles.push(style);
      }
    }
  }
  return cells;
}

function setStyle(style: string): string {
  return style === '' ? `${ESC}[m` : `${ESC}[0;${style}m`;
}

/** Cells past the end of the line are blank. */
export function fromCells({ glyphs, styles }: Cells, from: number, to: number): string {
  let text = '';
  let current = '';
  for (let column = from; column < to; column++) {
    const style = styles[column] ?? '';
    if (style !== current) text += setStyle(style);
    current = style;
    text += glyphs[column] ?? ' ';
  }
  return current === '' ? text : text + setStyle('');
}
