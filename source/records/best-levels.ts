import type { HeroId } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import type { Summary } from './summary.ts';

/** A hero who has won nothing has no entry. */
export type BestLevels = Partial<Record<HeroId, number>>;

/** A campaign that was won under today's rules, and neither in practice nor as a custom run. */
export function setsLevel({ mode, revision, result, practice, twists }: Summary): boolean {
  return (
    mode === 'campaign' &&
    revision === MODES.campaign.revision &&
    result === 'won' &&
    !practice &&
    twists.length === 0
  );
}

/** The highest difficulty at which each hero has won. */
export function bestLevels(games: readonly Summary[]): BestLevels {
  const levels: BestLevels = {};
  for (const { hero, difficulty } of games.filter(setsLevel))
    if (hero) levels[hero] = Math.max(levels[hero] ?? 0, difficulty ?? 0);
  return levels;
}

/** The same for each kit, by its id. */
export function bestKitLevels(games: readonly Summary[]): ReadonlyMap<string, number> {
  const levels = new Map<string, number>();
  for (const { kit, difficulty } of games.filter(setsLevel))
    if (kit) levels.set(kit, Math.max(levels.get(kit) ?? 0, difficulty ?? 0));
  return levels;
}
