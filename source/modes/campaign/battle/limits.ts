/**
 * Upper limits on a game's numbers, each far above what play reaches. A stored game that exceeds one is
 * refused. The rules clamp to the same limits, so playing on from a valid save always gives a valid save.
 */
export const LIMITS = {
  health: 2000,
  /** The limit on Strength, weapon and guard, and on a monster's blow before its statuses. */
  stat: 500,
  /** The limit on the damage of one hit, and so on overkill. */
  damage: 99_999,
  /** The limit on statuses, block, gold, rounds, kills and every other count. */
  count: 99_999,
  potions: 9,
  floors: 40,
  /** The limits on a fight's scale, in percent. */
  scale: { health: 1000, damage: 900, chants: 600 },
} as const;

export function counter(count: number): number {
  return Math.min(count, LIMITS.count);
}
