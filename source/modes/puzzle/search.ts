import { legalMoves } from '../campaign/battle/actions.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import type { Move } from '../campaign/battle/records.ts';
import { after } from '../campaign/battle/round.ts';

export interface SearchResult {
  /** The choices of each line that clears the queue in time. */
  readonly wins: readonly (readonly string[])[];
  readonly positions: number;
  /** True if every line was tried, and no line summoned a new monster. */
  readonly complete: boolean;
}

export interface Limits {
  readonly positions: number;
  readonly wins: number;
}

/**
 * A key that identifies a line. Two lines share a key if they differ only in the order of a turn's quick
 * moves, or in their last move.
 */
export function keyOf(moves: readonly Move[]): string {
  const parts: string[] = [];
  let quick: string[] = [];
  for (const move of moves.slice(0, -1)) {
    if (move.quick) quick.push(move.choice);
    else {
      parts.push(...quick.sort(), move.choice);
      quick = [];
    }
  }
  return [...parts, ...quick.sort()].join(' ');
}

/** Tries every line of up to `turns` turns, until one of the limits is reached. */
export function search(start: Fight, turns: number, limits: Limits): SearchResult {
  const path: Move[] = [];
  const wins = new Map<string, string[]>();
  let positions = 0;
  let complete = true;

  function visit(fight: Fight): void {
    for (const move of legalMoves(fight)) {
      if (wins.size >= limits.wins || positions >= limits.positions) {
        complete = false;
        return;
      }
      const next = after(fight, move);
      positions++;
      complete &&= next.nextSerial === start.nextSerial;
      if (next.death) continue;
      path.push(move);
      if (!next.won && next.round < turns) visit(next);
      if (next.won && !wins.has(keyOf(path)))
        wins.set(
          keyOf(path),
          path.map(({ choice }) => choice),
        );
      path.pop();
    }
  }

  visit(start);
  return { wins: [...wins.values()], positions, complete };
}
