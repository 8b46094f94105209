import type { Game } from '../engine/game.ts';
import type { Result } from '../engine/mode.ts';
import type { Ghost } from '../records/ghost.ts';
import { footprints } from '../share/ghost.ts';
import { type Winner, winnerOf } from '../share/race.ts';

/** The `ghost` field of a race's messages. Other people's programs rely on this shape. */
interface GhostMessage {
  readonly floors: readonly {
    readonly kind: string;
    readonly lane: number | null;
    readonly health: number;
  }[];
  /** `result`, `score` and `winner` are null until the player's game ends. */
  readonly result: Result | 'unfinished' | null;
  readonly score: number | null;
  readonly winner: Winner | null;
}

export function ghostMessage(game: Game, ghost: Ghost): GhostMessage {
  const floors = footprints(ghost, game.mode, game.known).map(({ room, lane = null, health }) => ({
    kind: room,
    lane,
    health,
  }));
  if (!game.result) return { floors, result: null, score: null, winner: null };
  return { floors, result: ghost.result ?? 'unfinished', score: ghost.score, winner: winnerOf(game, ghost) };
}
