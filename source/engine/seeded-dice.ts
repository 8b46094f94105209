import type { DiceName } from '../game-setup.ts';
import type { Dice, Stream } from './dice.ts';
import type { Generator } from './generators/generator.ts';
import { marsGenerator } from './generators/mars.ts';
import { pythonGenerator } from './generators/python.ts';
import { seedrandomGenerator } from './generators/seedrandom.ts';

const GENERATORS: Record<DiceName, (seed: string) => Generator> = {
  seedrandom: seedrandomGenerator,
  python: pythonGenerator,
  mars: marsGenerator,
};

/** How many raw draws each stream has given. With the seed, this is the whole state of the dice. */
export type Draws = Partial<Record<Stream | 'main', number>>;

/** A game's dice, and how far they have been rolled. */
export interface SeededDice {
  readonly dice: Dice;
  draws(): Draws;
}

/** Makes dice from a seed, and skips the draws that a stored game has already `used`. */
export function seededDice(name: DiceName, seed: string, used: Draws = {}): SeededDice {
  const draws: Draws = { ...used };
  const rollers = new Map<Stream | undefined, (count: number) => number>();

  function openStream(stream: Stream | undefined): (count: number) => number {
    const key = stream ?? 'main';
    const generator = stream ? seedrandomGenerator(`${stream}:${seed}`) : GENERATORS[name](seed);
    for (let left = draws[key] ?? 0; left > 0; left--) generator.draw();
    const draw = (): number => {
      draws[key] = (draws[key] ?? 0) + 1;
      return generator.draw();
    };
    const roller = (count: number): number => generator.below(count, draw);
    rollers.set(stream, roller);
    return roller;
  }

  return {
    dice: (min, max, stream) => min + (rollers.get(stream) ?? openStream(stream))(max - min + 1),
    draws: () => ({ ...draws }),
  };
}
