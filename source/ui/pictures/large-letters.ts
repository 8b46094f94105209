// A font five pixels tall, which has the capitals and the marks that the hints need.

/** Each letter's rows, top first, with `#` for ink. */
const LETTERS: Readonly<Record<string, string>> = {
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.### #... #.## #..# .###',
  H: '#.# #.# ### #.# #.#',
  I: '# # # # #',
  K: '#.# #.# ##. #.# #.#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  Y: '#.# #.# .#. .#. .#.',
  "'": '# # . . .',
  '!': '# # # . #',
  '.': '. . . . #',
  ' ': '. . . . .',
};

/** The terminal rows that large letters take. Each row holds two pixels, and the topmost pixel is left blank. */
export const LETTER_ROWS = 3;

/** A text in large capitals, as rows of half blocks. Undefined if the font lacks one of its characters. */
export function largeLetters(text: string): string[] | undefined {
  const letters = [...text.toUpperCase()].map((character) => LETTERS[character]?.split(' '));
  if (letters.includes(undefined)) return undefined;
  const pixels = (y: number): string => letters.map((rows) => rows?.[y]).join('.');
  return Array.from({ length: LETTER_ROWS }, (_, row) => {
    const upper = row > 0 ? pixels(2 * row - 1) : '';
    return [...pixels(2 * row)]
      .map((lower, x) => ' ▄▀█'.charAt(Number(lower === '#') + 2 * Number(upper[x] === '#')))
      .join('');
  });
}
