import type { Rgb } from './app-terminal.ts';
import { ESC } from './cells.ts';

/** Asks for the background colour. The question ends in BEL, because some versions of rxvt answer ST wrongly. */
export const WHAT_IS_THE_BACKGROUND = `${ESC}]11;?\x07`;

/** Matches the colour in an answer, such as `rgb:ffff/ffff/dddd`. Each channel has one to four digits. */
const COLOUR = /^\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i;
/** Matches an answer about the background, whether it is whole or its end has yet to arrive. */
const ANSWER_SO_FAR = new RegExp(
  `^${ESC}+\\](?:1{0,2}$|11;[\\da-fgr:/#]{0,24}(?:[${ESC}\xc2]?$|\x07|\xc2?\x9c|${ESC}\\\\))`,
  'i',
);

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];

export function mayBeBackgroundAnswer(bytes: string): boolean {
  return ANSWER_SO_FAR.test(bytes);
}

/** The colour in the terminal's answer, given the part after its ESC. */
export function backgroundIn(answer: string): Rgb | undefined {
  const [, red, green, blue] = COLOUR.exec(answer) ?? [];
  if (!red || !green || !blue) return undefined;
  const channel = (hex: string): number =>
    Math.round((255 * Number.parseInt(hex, 16)) / (16 ** hex.length - 1));
  return [channel(red), channel(green), channel(blue)];
}

/** The background that `COLORFGBG` names. Its last field is one of the 16 colours, of which 7 and 15 are white. */
export function guessBackground(variable = ''): Rgb | undefined {
  const colour = variable.split(';').at(-1);
  if (colour === '7' || colour === '15') return WHITE;
  return colour === '0' ? BLACK : undefined;
}
