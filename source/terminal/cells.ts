import { remembering } from './remembering.ts';

/**
 * A line of the screen, cell by cell. A style is the parameters of one SGR (colour) code that sets it from the
 * default.
 */
export interface Cells {
  readonly glyphs: readonly string[];
  readonly styles: readonly string[];
}

export const ESC = '\u001b';
const SGR = new RegExp(`${ESC}\\[([\\d;]*)m`, 'g');

/** Something that a style can set, with the SGR codes that turn it on and off. */
interface Attribute {
  readonly name: string;
  readonly on: RegExp;
  readonly off: string;
  readonly showsOnSpace?: boolean;
}

const ATTRIBUTES: readonly Attribute[] = [
  { name: 'bold', on: /^1$/, off: '22' },
  { name: 'dim', on: /^2$/, off: '22' },
  { name: 'inverse', on: /^7$/, off: '27', showsOnSpace: true },
  { name: 'foreground', on: /^(?:[39][0-7]|38;.*)$/, off: '39' },
  { name: 'background', on: /^(?:(?:4|10)[0-7]|48;.*)$/, off: '49', showsOnSpace: true },
  { name: 'italic', on: /^3$/, off: '23' },
  { name: 'hidden', on: /^8$/, off: '28' },
  { name: 'underline', on: /^4$/, off: '24', showsOnSpace: true },
  { name: 'strikethrough', on: /^9$/, off: '29', showsOnSpace: true },
  { name: 'overline', on: /^53$/, off: '55', showsOnSpace: true },
];

/** The SGR code in force for each of the `ATTRIBUTES`, in their order, or '' where one is off. */
type Settings = string[];

/** One code among an SGR sequence's parameters. A colour of 256, or of red, green and blue, takes several numbers. */
const CODE = /[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+/g;

/** What one code does: the index of each attribute that it changes, with that attribute's new setting. */
const changesBy = remembering((code): readonly { index: number; setting: string }[] =>
  ATTRIBUTES.flatMap(({ on, off }, index) => {
    if (on.test(code)) return { index, setting: code };
    return code === off || Number(code) === 0 ? { index, setting: '' } : [];
  }),
);

function applyCodes(settings: Settings, parameters: string): Settings {
  for (const code of parameters.match(CODE) ?? ['0'])
    changesBy(code).forEach(({ index, setting }) => {
      settings[index] = setting;
    });
  return settings;
}

/**
 * What has been worked out about one style. Scenery changes style at nearly every cell but uses few styles, so
 * caching pays.
 */
interface Known {
  readonly settings: Readonly<Settings>;
  readonly showsOnSpace: boolean;
  /** The style that this one changes to, keyed by the parameters of the SGR code that changes it. */
  readonly next: Map<string, string>;
}
const knownStyles = new Map<string, Known>();

function known(style: string): Known {
  let entry = knownStyles.get(style);
  if (!entry) {
    const allOff = ATTRIBUTES.map(() => '');
    const settings = applyCodes(allOff, style);
    const showsOnSpace = ATTRIBUTES.some((attribute, index) => attribute.showsOnSpace && settings[index]);
    entry = { settings, showsOnSpace, next: new Map() };
    knownStyles.set(style, entry);
  }
  return entry;
}

export function settingsOf(style: string): Readonly<Settings> {
  return known(style).settings;
}

/** True if a cell looks empty: it holds a space, and its style has no background and draws no line. */
export function isBlank(glyph: string, style: string): boolean {
  return glyph === ' ' && !known(style).showsOnSpace;
}

function restyled(style: string, parameters: string): string {
  // A code that begins with a reset leads to the same style, whatever the style before it.
  const { settings, next } = known(parameters.startsWith('0') ? '' : style);
  let result = next.get(parameters);
  if (result === undefined) {
    result = applyCodes([...settings], parameters)
      .filter(Boolean)
      .join(';');
    next.set(parameters, result);
  }
  return result;
}

/** Splits a styled line into cells. Every glyph that the game draws is one cell wide. */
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

/** Turns a range of cells back into styled text. Cells past the end of the line are blank. */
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
