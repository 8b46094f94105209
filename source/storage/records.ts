import { HERO_IDS, type HeroId, MODE_IDS, type ModeId } from '../engine/mode.ts';
import type { Summary } from './summary.ts';

/** The finished games of one mode, hero and difficulty. */
export interface Tally {
  readonly mode: ModeId;
  readonly hero: HeroId | null;
  readonly difficulty: number | null;
  games: number;
  wins: number;
  bestScore: number;
  streak: number;
  bestStreak: number;
}

function rank({ mode, hero, difficulty }: Tally | Summary): number {
  return MODE_IDS.indexOf(mode) * 100 + (hero ? HERO_IDS.indexOf(hero) : 0) * 10 + (difficulty ?? 0);
}

/** `games` come latest first, as the history lists them. */
export function tallies(games: readonly Summary[]): Tally[] {
  const groups = new Map<number, Tally>();
  for (const game of games.toReversed()) {
    if (game.result === 'unfinished') continue;
    const { mode, hero, difficulty, score } = game;
    const tally = groups.get(rank(game)) ?? {
      mode,
      hero,
      difficulty,
      games: 0,
      wins: 0,
      bestScore: score,
      streak: 0,
      bestStreak: 0,
    };
    groups.set(rank(game), tally);
    tally.games++;
    tally.wins += game.result === 'won' ? 1 : 0;
    tally.bestScore = Math.max(tally.bestScore, score);
    tally.streak = game.result === 'won' ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  }
  return [...groups.values()].sort((one, other) => rank(one) - rank(other));
}
