/**
 * The most that a game can hold, each far above what play reaches. A stored game that passes one is
 * refused, and the rules stop at each, so that whatever was accepted leads only to what is accepted too.
 */
export const LIMITS = {
  health: 2000,
  /** Strength, weapon and guard, and a monster's blow before its statuses. */
  stat: 500,
  /** One hit, and so any overkill. */
  damage: 99_999,
  /** Statuses, block, gold, rounds, kills and all else that is counted. */
  count: 99_999,
  potions: 9,
  floors: 40,
  /** In percent. */
  scale: { health: 1000, damage: 900, chants: 600 },
} as const;

export function counter(count: number): number {
  return Math.min(count, LIMITS.count);
}
