/** Where each face of a die has its pips, on a grid of three by three. */
const PIPS: readonly (readonly string[])[] = [
  ['...', '.o.', '...'],
  ['o..', '...', '..o'],
  ['o..', '.o.', '..o'],
  ['o.o', '...', 'o.o'],
  ['o.o', '.o.', 'o.o'],
  ['o.o', 'o.o', 'o.o'],
];

/** A die's width and height in pixels. */
export const DIE_SIZE = 7;

/** The pixels of a die that shows `pips`. `colour` is the palette letter of its face. */
export function diePixels(pips: number, colour: string): string[] {
  const blank = colour.repeat(DIE_SIZE);
  const rows = (PIPS[pips - 1] ?? []).map((row) =>
    [...row]
      .map((spot) => colour + (spot === 'o' ? 'k' : colour))
      .join('')
      .concat(colour),
  );
  return [blank, ...rows.flatMap((row) => [row, blank])];
}
