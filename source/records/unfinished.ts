import type { Summary } from './summary.ts';

/** A game that was merely opened, a practice game or a puzzle must not stand before a run that is under way. */
function rankOf({ mode, practice, turns }: Summary): number {
  if (mode === 'puzzle') return 3;
  if (practice) return 2;
  return turns === 0 ? 1 : 0;
}

/** The unfinished games, in the order that Continue offers them. `games` come latest first. */
export function gamesToContinue(games: readonly Summary[]): Summary[] {
  return games
    .filter(({ result }) => result === 'unfinished')
    .sort((one, other) => rankOf(one) - rankOf(other));
}
