import type { Game } from '../engine/game.ts';
import type { Result } from '../engine/mode.ts';
import type { Ghost } from '../records/ghost.ts';
import { footprints } from '../share/ghost.ts';
import { type Winner, winnerOf } from '../share/race.ts';

/** A promise to other people's programs, as a message is. */
interface GhostMessage {
  readonly floors: readonly {
    readonly kind: string;
    readonly lane: number | null;
    readonly health: number;
  }[];
  /** These are null until the game's end. */
  readonly result: Result | 'unfinished' | null;
  readonly score: number | null;
  readonly winner: Winner | null;
}

export function ghostMessage(game: Game, ghost: Ghost): GhostMessage {
  const floors = footprints(ghost, game.known).map(({ room, lane = null, health }) => ({
    kind: room,
    lane,
    health,
  }));
  if (!game.result) return { floors, result: null, score: null, winner: null };
  return { floors, result: ghost.result ?? 'unfinished', score: ghost.score, winner: winnerOf(game, ghost) };
}
