// The package's index also loads six generators that the game has no use for.
import seedrandom from 'seedrandom/seedrandom.js';
import type { Generator } from './generator.ts';

export function seedrandomGenerator(seed: string): Generator {
  // Without the terminator the key just repeats, and seeds 1 and 11 are the same game.
  const next = seedrandom(`${seed}\0`);
  return { draw: next, below: (count, draw) => Math.floor(draw() * count) };
}
