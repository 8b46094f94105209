/**
 * The xterm-256 colour of each pixel letter. Colours below 16 are left out, because terminal themes redefine
 * them. Outlines keep to the mid-tones, so that a picture reads on a dark or a light background.
 */
export const PALETTE: Readonly<Record<string, number>> = {
  k: 233, // near-black: eyes and hollows, always enclosed
  w: 231, // white: glints and teeth, always enclosed
  l: 249, // bright steel
  s: 245, // steel and stone
  d: 240, // dark iron and stone
  v: 60, // slate
  b: 187, // bone and parchment
  B: 144, // bone in shade
  f: 216, // skin
  t: 173, // tan and light wood
  n: 130, // wood and leather
  N: 94, // dark wood
  r: 196, // red
  R: 124, // dark red
  o: 208, // orange
  y: 220, // gold and flame
  Y: 178, // gold in shade
  e: 113, // pale green
  g: 70, // green
  G: 28, // dark green
  a: 37, // teal
  c: 81, // sky blue
  u: 33, // blue
  U: 25, // dark blue
  p: 135, // violet
  P: 91, // dark violet
};
