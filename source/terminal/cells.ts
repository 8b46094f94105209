import { remembering } from './remembering.ts';

/** A line of the screen. A style is the parameters of the one SGR code that sets it from scratch. */
export interface Cells {
  readonly glyphs: readonly string[];
  readonly styles: readonly string[];
}

export const ESC = '\u001b';
const SGR = new RegExp(`${ESC}\\[([\\d;]*)m`, 'g');

/** The code of each thing that the theme sets, or nothing. */
type Settings = [bold: string, dim: string, inverse: string, foreground: string, background: string];

function applyCodes(settings: Settings, parameters: string): Settings {
  for (const whole of parameters.match(/[34]8;5;\d+|\d+/g) ?? ['0']) {
    const code = Number.parseInt(whole, 10);
    if (code === 0) settings.fill('');
    else if (code === 1 || code === 2) settings[code - 1] = whole;
    else if (code === 22) settings.fill('', 0, 2);
    else if (code === 7 || code === 27) settings[2] = code === 7 ? whole : '';
    else if (code < 40 || (code >= 90 && code < 100)) settings[3] = code === 39 ? '' : whole;
    else settings[4] = code === 49 ? '' : whole;
  }
  return settings;
}

/** Scenery changes style at nearly every cell, but between few styles. So each is worked out once. */
interface Known {
  readonly settings: Readonly<Settings>;
  /** The style that follows, by a code's parameters. */
  readonly next: Map<string, string>;
}
const knownStyles = new Map<string, Known>();

function known(style: string): Known {
  let entry = knownStyles.get(style);
  if (!entry) {
    entry = { settings: applyCodes(['', '', '', '', ''], style), next: new Map() };
    knownStyles.set(style, entry);
  }
  return entry;
}

export function settingsOf(style: string): Readonly<Settings> {
  return known(style).settings;
}

function restyled(style: string, parameters: string): string {
  // A code that starts from scratch leads to one style, whatever came before.
  const { settings, next } = known(parameters.startsWith('0') ? '' : style);
  const result =
    next.get(parameters) ??
    applyCodes([...settings], parameters)
      .filter(Boolean)
      .join(';');
  next.set(parameters, result);
  return result;
}

/** Every glyph that the game draws is one cell wide. */
export const toCells = remembering((line): Cells => {
  const glyphs: string[] = [];
  const styles: string[] = [];
  let style = '';
  line.split(SGR).forEach((piece, index) => {
    if (index % 2 === 1) style = restyled(style, piece);
    else if (piece !== '') glyphs.push(...piece);
    while (styles.length < glyphs.length) styles.push(style);
  });
  return { glyphs, styles };
});

export function setStyle(style: string): string {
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
