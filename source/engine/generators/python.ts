import type { Generator } from './generator.ts';

const SIZE = 624;
const SHIFT = 397;

/** CPython seeds from the 32-bit words of the seed's magnitude, low word first. */
function seedWords(seed: bigint): number[] {
  const words: number[] = [];
  let rest = seed < 0n ? -seed : seed;
  do {
    words.push(Number(rest & 0xffffffffn));
    rest >>= 32n;
  } while (rest > 0n);
  return words;
}

/** MT19937's `init_by_array`. The typed array does the arithmetic modulo 2^32. */
function seededState(key: readonly number[]): Uint32Array {
  const state = new Uint32Array(SIZE);
  const word = (index: number): number => state[index] ?? 0;
  const spread = (index: number, factor: number): number =>
    Math.imul(word(index - 1) ^ (word(index - 1) >>> 30), factor);

  state[0] = 19650218;
  for (let index = 1; index < SIZE; index++) state[index] = spread(index, 1812433253) + index;

  let cursor = 1;
  const stir = (factor: number, addend: number): void => {
    state[cursor] = (word(cursor) ^ spread(cursor, factor)) + addend;
    if (++cursor === SIZE) {
      state[0] = word(SIZE - 1);
      cursor = 1;
    }
  };
  for (let round = 0; round < Math.max(SIZE, key.length); round++) {
    const position = round % key.length;
    stir(1664525, (key[position] ?? 0) + position);
  }
  for (let round = 1; round < SIZE; round++) stir(1566083941, -cursor);
  state[0] = 0x80000000;
  return state;
}

/** CPython's `random.seed(n)` and `random.randint`. */
export function pythonGenerator(seed: string): Generator {
  const state = seededState(seedWords(BigInt(seed)));
  const word = (index: number): number => state[index % SIZE] ?? 0;
  let cursor = 0;
  return {
    draw(): number {
      const joined = (word(cursor) & 0x80000000) | (word(cursor + 1) & 0x7fffffff);
      let value = word(cursor + SHIFT) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
      state[cursor] = value;
      cursor = (cursor + 1) % SIZE;
      value ^= value >>> 11;
      value ^= (value << 7) & 0x9d2c5680;
      value ^= (value << 15) & 0xefc60000;
      return (value ^ (value >>> 18)) >>> 0;
    },
    below(count: number, draw: () => number): number {
      for (;;) {
        const topBits = draw() >>> Math.clz32(count);
        if (topBits < count) return topBits;
      }
    },
  };
}
