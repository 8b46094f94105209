import type { Generator } from './generator.ts';

const MULTIPLIER = 0x5deece66dn;
const DRAW_LIMIT = 2 ** 31;

/**
 * The dice of the MARS MIPS simulator's syscalls 40 and 42, which use `java.util.Random`. The port of that
 * class on npm mishandles negative seeds.
 */
export function marsGenerator(seed: string): Generator {
  let state = BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER);
  return {
    draw(): number {
      state = BigInt.asUintN(48, state * MULTIPLIER + 11n);
      return Number(state >> 17n);
    },
    below(count: number, draw: () => number): number {
      const powerOfTwo = (count & (count - 1)) === 0;
      if (powerOfTwo) return Math.floor((draw() / DRAW_LIMIT) * count);
      for (;;) {
        const bits = draw();
        // Java refuses draws from the last, incomplete run of `count` values.
        if (bits - (bits % count) + count <= DRAW_LIMIT) return bits % count;
      }
    },
  };
}

/** Whether a seed fits in 32 signed bits, since MARS passes the seed in one register. */
export function fitsMars(seed: string): boolean {
  return BigInt.asIntN(32, BigInt(seed)) === BigInt(seed);
}
