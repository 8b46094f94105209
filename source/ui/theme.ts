import type { BoxProps } from 'ink';
import type { Tone } from '../engine/view.ts';
import { ASCII_CHART, BLOCK_CHART, type ChartGlyphs } from '../report/charts.ts';
import type { Abilities, Rgb } from '../terminal/app-terminal.ts';
import { contrast, isLight, READABLE } from './contrast.ts';
import { type KeyPair, keyPair } from './key-codes.ts';

interface Glyphs extends ChartGlyphs {
  readonly border: BoxProps['borderStyle'];
  readonly pointer: string;
  /**
   * The cells of a health bar: `atRisk` is health that a move may take, `lost` is health that it will take or
   * has just taken, and `noHealth` is the empty part.
   */
  readonly atRisk: string;
  readonly lost: string;
  readonly noHealth: string;
  /** The trail of a mash. */
  readonly streak: string;
  /** A gauge's cell. The glyph is shorter than a row, so that stacked gauges do not merge. */
  readonly gauge: string;
  readonly pip: string;
  readonly noPip: string;
  /** The pips of Focus that the selected move would spend, and gain. */
  readonly spentPip: string;
  readonly gainedPip: string;
  readonly best: string;
  readonly left: string;
  readonly right: string;
  readonly becomes: string;
  readonly upDown: KeyPair;
  readonly leftRight: KeyPair;
  readonly up: string;
  readonly shelf: string;
  /** The strokes of the map's roads. A lit road is heavier, so that it stands out without colour too. */
  readonly roads: Readonly<
    Record<'lit' | 'faint', Readonly<Record<'across' | 'down' | 'falling' | 'rising', string>>>
  >;
  readonly crossing: string;
}

/**
 * The Unicode glyphs. Emoji, hearts and swords are avoided, because some terminals draw them two cells wide.
 */
const UNICODE: Glyphs = {
  ...BLOCK_CHART,
  border: 'round',
  pointer: '❯',
  atRisk: '░',
  lost: '▒',
  noHealth: '·',
  streak: '═',
  gauge: '■',
  pip: '●',
  noPip: '○',
  spentPip: '◉',
  gainedPip: '○',
  best: '★',
  left: '←',
  right: '→',
  becomes: '→',
  upDown: keyPair('↑', '↓', ''),
  leftRight: keyPair('←', '→', ''),
  up: '↑',
  shelf: '▀',
  roads: {
    lit: { across: '━', down: '┃', falling: '╲', rising: '╱' },
    faint: { across: '─', down: '│', falling: '╲', rising: '╱' },
  },
  crossing: '╳',
};

const ASCII: Glyphs = {
  ...ASCII_CHART,
  border: 'classic',
  pointer: '>',
  atRisk: '?',
  lost: 'x',
  noHealth: '.',
  streak: '=',
  gauge: '#',
  pip: '*',
  noPip: '.',
  spentPip: 'x',
  gainedPip: '+',
  best: '*',
  left: '<',
  right: '>',
  becomes: '->',
  upDown: keyPair('j', 'k'),
  leftRight: keyPair('<', '>'),
  up: '^',
  shelf: '=',
  roads: {
    lit: { across: '=', down: '#', falling: '\\', rising: '/' },
    faint: { across: '-', down: '|', falling: '\\', rising: '/' },
  },
  crossing: 'X',
};

/** The colour of each tone. Undefined keeps the terminal's own text colour. */
type Colours = Readonly<Record<Tone, string | undefined>>;

const indexed = (index: number): string => `ansi256(${index})`;

/** Each coloured tone's shades in the 256-colour palette, from the most vivid to the most readable. */
type Shades = Readonly<Record<Exclude<Tone, 'plain' | 'heading'>, readonly number[]>>;

const ON_DARK: Shades = {
  muted: [245, 246, 248, 250, 252],
  good: [34, 40, 83, 157],
  bad: [197, 203, 210, 217],
  warn: [208, 214, 222],
  accent: [39, 81, 153],
  magic: [171, 177, 183, 225],
};

const ON_LIGHT: Shades = {
  muted: [242, 241, 240, 238],
  good: [28, 22],
  bad: [161, 125, 88],
  warn: [130, 94, 58, 52],
  accent: [26, 25, 19],
  magic: [128, 91, 54],
};

/** Gives each tone its first shade that is readable on the background, or else the terminal's own text colour. */
function readableOn(background: Rgb): Colours {
  const shades = isLight(background) ? ON_LIGHT : ON_DARK;
  const colourOf = (tone: keyof Shades): string | undefined => {
    const shade = shades[tone].find((index) => contrast(index, background) >= READABLE);
    return shade === undefined ? undefined : indexed(shade);
  };
  return {
    plain: undefined,
    heading: undefined,
    muted: colourOf('muted'),
    good: colourOf('good'),
    bad: colourOf('bad'),
    warn: colourOf('warn'),
    accent: colourOf('accent'),
    magic: colourOf('magic'),
  };
}

/** The colours for a background that is not known. Mid-tones can be made out on both black and white. */
const MID_TONES: Colours = {
  plain: undefined,
  heading: undefined,
  muted: indexed(244),
  good: indexed(34),
  bad: indexed(197),
  warn: indexed(166),
  accent: indexed(32),
  magic: indexed(134),
};

/** Yellow and cyan vanish on white, and dark blue on black, so a 16-colour terminal gets none of them. */
const BASIC: Colours = {
  plain: undefined,
  heading: undefined,
  muted: 'gray',
  good: 'green',
  bad: 'redBright',
  warn: 'red',
  accent: 'blueBright',
  magic: 'magenta',
};

/** The bright half of the 16 colours is made for dark backgrounds, and the other half for light ones. */
const BASIC_ON_DARK: Colours = {
  ...BASIC,
  good: 'greenBright',
  warn: 'yellowBright',
  accent: 'cyanBright',
  magic: 'magentaBright',
};
const BASIC_ON_LIGHT: Colours = { ...BASIC, bad: 'red', accent: 'blue' };

function coloursFor({ colours, background }: Abilities): Colours {
  if (colours === 256) return background ? readableOn(background) : MID_TONES;
  if (!background) return BASIC;
  return isLight(background) ? BASIC_ON_LIGHT : BASIC_ON_DARK;
}

/** The colours of text that is drawn over scenery. Such text has a dark background on any terminal. */
export const PLATE: { readonly ground: number; readonly colours: Colours } = {
  ground: 233,
  colours: {
    plain: indexed(253),
    heading: indexed(231),
    muted: indexed(248),
    good: indexed(83),
    bad: indexed(203),
    warn: indexed(214),
    accent: indexed(81),
    magic: indexed(177),
  },
};

const LOGO_FIRE = [214, 208, 202, 196, 160];
const LOGO_FIRE_ON_LIGHT = [202, 196, 160, 124, 88];

/** The colours of a sprite that is drawn as a silhouette: when it is hit, and when it has fallen. */
export const SILHOUETTES = { flash: 203, fallen: 244 } as const;

export interface Theme {
  readonly glyphs: Glyphs;
  readonly colours: Colours;
  readonly ascii: boolean;
  readonly colourless: boolean;
  /**
   * True if pixel art can be drawn, which needs half blocks and 256 colours. Otherwise ASCII sketches are
   * used.
   */
  readonly pixels: boolean;
  /** The logo's colours, top row first. */
  readonly fire: readonly (string | undefined)[];
}

export function makeTheme(abilities: Abilities): Theme {
  const { colours, unicode, background } = abilities;
  const fire = background && isLight(background) ? LOGO_FIRE_ON_LIGHT : LOGO_FIRE;
  const rich = colours === 256;
  return {
    glyphs: unicode ? UNICODE : ASCII,
    colours: coloursFor(abilities),
    ascii: !unicode,
    colourless: colours === 0,
    pixels: unicode && rich,
    fire: fire.map((index) => (rich ? indexed(index) : BASIC.warn)),
  };
}

export function healthTone(share: number): Tone {
  if (share > 0.5) return 'good';
  return share > 0.25 ? 'warn' : 'bad';
}
