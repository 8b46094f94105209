// The package's index also loads six generators that the game has no use for.
import seedrandom from 'seedrandom/seedrandom.js';
import type { Generator } from './generator.ts';

export function seedrandomGenerator(seed: string): Generator {
  // seedrandom repeats a short seed to fill its key, so without the `\0` seeds 1 and 11 would be the same
  // game.
  const next = seedrandom(`${seed}\0`);
  return { draw: next, below: (count, draw) => Math.floor(draw() * count) };
}
