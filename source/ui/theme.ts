import type { BoxProps } from 'ink';
import type { Tone } from '../engine/view.ts';
import { ASCII_CHART, BLOCK_CHART, type ChartGlyphs } from '../report/charts.ts';
import type { Abilities } from '../terminal/app-terminal.ts';

interface Glyphs extends ChartGlyphs {
  readonly border: BoxProps['borderStyle'];
  readonly pointer: string;
  /** Health that a move may take, that it will take or just has, and that is long gone. */
  readonly atRisk: string;
  readonly lost: string;
  readonly noHealth: string;
  /** The trail of a mash. */
  readonly streak: string;
  /** Shorter than a row, so that gauges above one another stay apart. */
  readonly gauge: string;
  readonly pip: string;
  readonly noPip: string;
  readonly best: string;
  readonly left: string;
  readonly right: string;
  readonly becomes: string;
  readonly upDown: string;
  readonly leftRight: string;
  readonly up: string;
  readonly shelf: string;
  /** By the sum of the sides that a road leaves a cell on: left 1, right 2, up 4, down 8. */
  readonly roads: string;
  readonly crossing: string;
}

/** Only glyphs that every terminal draws one cell wide: no emoji, and none of the hearts and swords. */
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
  best: '★',
  left: '←',
  right: '→',
  becomes: '→',
  upDown: '↑↓',
  leftRight: '←→',
  up: '↑',
  shelf: '▀',
  roads: ' ────┘└┴─┐┌┬│┤├┼',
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
  best: '*',
  left: '<',
  right: '>',
  becomes: '->',
  upDown: 'j/k',
  leftRight: '</>',
  up: '^',
  shelf: '=',
  roads: " ----''+-..+|+++",
  crossing: 'X',
};

/** Plain text keeps the terminal's own colour. */
type Colours = Readonly<Record<Tone, string | undefined>>;

const indexed = (index: number): string => `ansi256(${index})`;

/** Mid-tones, which read on black and on white. The sixteen named colours do not. */
const RICH: Colours = {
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

/** Words over the scenery have their own dark ground, whatever the terminal's is. */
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

/** A sprite drawn all in one colour. */
export const SILHOUETTES = { flash: 203, fallen: 244 } as const;

export interface Theme {
  readonly glyphs: Glyphs;
  readonly colours: Colours;
  readonly ascii: boolean;
  readonly colourless: boolean;
  /** Pixel art needs half blocks and 256 colours. Without them, the sketches stand in. */
  readonly pixels: boolean;
  /** The logo's colours, top row first. */
  readonly fire: readonly (string | undefined)[];
}

export function makeTheme({ colours, unicode }: Abilities): Theme {
  const rich = colours === 256;
  return {
    glyphs: unicode ? UNICODE : ASCII,
    colours: rich ? RICH : BASIC,
    ascii: !unicode,
    colourless: colours === 0,
    pixels: unicode && rich,
    fire: LOGO_FIRE.map((index) => (rich ? indexed(index) : BASIC.warn)),
  };
}

export function healthTone(share: number): Tone {
  if (share > 0.5) return 'good';
  return share > 0.25 ? 'warn' : 'bad';
}
