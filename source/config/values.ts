import { MAX_MONSTERS } from '../game-setup.ts';

/** A seed in its one decimal spelling, so that `+05` and `5` are the same game. */
export function parseSeed(text: string): string | undefined {
  return /^[+-]?\d+$/.test(text) ? BigInt(text).toString() : undefined;
}

export function parseWhole(text: string, min: number, max: number): number | undefined {
  const value = Number(parseSeed(text));
  return value >= min && value <= max ? value : undefined;
}

export const MONSTERS_EXPECTED = `a whole number from 0 to ${MAX_MONSTERS}`;
