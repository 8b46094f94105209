import type { Discoveries } from '../engine/mode.ts';

/** What the player has come across in all their games, as ids such as `monster:goblin`. */
export interface Discovered {
  readonly met: ReadonlySet<string>;
  readonly taken: ReadonlySet<string>;
  /** What was taken in a game that was won, practice aside. */
  readonly wonWith: ReadonlySet<string>;
}

/** What one game adds to the player's discoveries. */
export interface Finds extends Discoveries {
  /** True if the game was won, and was not practice. */
  readonly won: boolean;
}

export function discoveredIn(games: readonly Finds[]): Discovered {
  return {
    met: new Set(games.flatMap(({ met }) => met)),
    taken: new Set(games.flatMap(({ taken }) => taken)),
    wonWith: new Set(games.flatMap(({ taken, won }) => (won ? taken : []))),
  };
}
