import type { HeroId } from '../game-setup.ts';
import { LABELS } from '../modes/labels.ts';
import type { Summary } from './summary.ts';

/** The highest difficulty won, by hero. A hero who has won nothing has no entry. */
export type BestLevels = Partial<Record<HeroId, number>>;

/** Whether a game counts towards the best levels: a campaign won under today's rules, without practice or twists. */
export function setsLevel({ mode, revision, result, practice, twists }: Summary): boolean {
  return (
    mode === 'campaign' &&
    revision === LABELS.campaign.revision &&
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

/** The highest difficulty at which each kit has won, by the kit's id. */
export function bestKitLevels(games: readonly Summary[]): ReadonlyMap<string, number> {
  const levels = new Map<string, number>();
  for (const { kit, difficulty } of games.filter(setsLevel))
    if (kit) levels.set(kit, Math.max(levels.get(kit) ?? 0, difficulty ?? 0));
  return levels;
}
