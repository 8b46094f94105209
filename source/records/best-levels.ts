import type { HeroId } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import type { Summary } from './summary.ts';

/** A hero who has won nothing has no entry. */
export type BestLevels = Partial<Record<HeroId, number>>;

/** A campaign that was won under today's rules, and not in practice. */
export function setsLevel({ mode, revision, result, practice }: Summary): boolean {
  return mode === 'campaign' && revision === MODES.campaign.revision && result === 'won' && !practice;
}

/** The highest difficulty at which each hero has won. */
export function bestLevels(games: readonly Summary[]): BestLevels {
  const levels: BestLevels = {};
  for (const { hero, difficulty } of games.filter(setsLevel))
    if (hero) levels[hero] = Math.max(levels[hero] ?? 0, difficulty ?? 0);
  return levels;
}
