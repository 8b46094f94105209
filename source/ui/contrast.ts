import type { Rgb } from '../terminal/app-terminal.ts';

/** The least contrast that WCAG allows for ordinary text. */
export const READABLE = 4.5;

const FIRST_OF_CUBE = 16;
const FIRST_GREY = 232;

/** The colour at an index of the 256-colour palette, from 16 up. Every terminal has the same colours there. */
function rgbOf(index: number): Rgb {
  if (index >= FIRST_GREY) {
    const grey = 8 + 10 * (index - FIRST_GREY);
    return [grey, grey, grey];
  }
  const channel = (place: number): number => {
    const step = Math.floor((index - FIRST_OF_CUBE) / place) % 6;
    return step === 0 ? 0 : 55 + 40 * step;
  };
  return [channel(36), channel(6), channel(1)];
}

function luminance([red, green, blue]: Rgb): number {
  const linear = (channel: number): number => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG's contrast ratio between a colour of the 256-colour palette and a background, from 1 to 21. */
export function contrast(index: number, background: Rgb): number {
  const ratio = (luminance(rgbOf(index)) + 0.05) / (luminance(background) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whether black text stands out from the background more than white text does. */
export function isLight(background: Rgb): boolean {
  const [black, white] = [FIRST_OF_CUBE, FIRST_GREY - 1];
  return contrast(black, background) > contrast(white, background);
}
