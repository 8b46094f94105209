import { legalMoves } from '../campaign/battle/actions.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import type { Move } from '../campaign/battle/records.ts';
import { after } from '../campaign/battle/round.ts';

/** A line that clears the queue in time. */
export interface Win {
  readonly line: readonly string[];
  readonly turns: number;
  /** How far below their first health the hero gets on the way. */
  readonly cost: number;
  /** The same for lines that differ only in the order of a turn's quick moves, or in the last blow. */
  readonly key: string;
}

export interface Findings {
  /** The win that costs least, and the cheapest that is another line. */
  readonly best?: Win;
  readonly second?: Win;
  /** The least health that the queue has left when time runs out on a living hero. */
  readonly shortBy: number;
  readonly positions: number;
  /** The search gave up: there were too many positions, or a monster that is not on the board joined. */
  readonly abandoned: boolean;
}

function keyOf(moves: readonly Move[]): string {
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

/**
 * Tries every line of up to `turns` turns, and keeps the two cheapest wins. It passes over only
 * those that have already cost as much as the second, so with no second, `best` is the one line that wins.
 */
export function search(start: Fight, turns: number, mostPositions: number): Findings {
  const path: Move[] = [];
  let best: Win | undefined;
  let second: Win | undefined;
  let shortBy = Infinity;
  let positions = 0;
  let abandoned = false;

  function keep(win: Win): void {
    if (best && win.cost >= best.cost) {
      if (win.key !== best.key) second = win;
      return;
    }
    if (best && best.key !== win.key) second = best;
    best = win;
  }

  function visit(fight: Fight, costSoFar: number): void {
    for (const move of legalMoves(fight)) {
      if (abandoned) return;
      const next = after(fight, move);
      abandoned = ++positions > mostPositions || next.nextSerial > start.nextSerial;
      const cost = Math.max(costSoFar, start.hero.health - next.hero.health);
      if (next.death || (second && cost >= second.cost)) continue;
      path.push(move);
      if (next.won) {
        keep({ line: path.map(({ choice }) => choice), turns: fight.round + 1, cost, key: keyOf(path) });
      } else if (next.round < turns) visit(next, cost);
      else shortBy = Math.min(shortBy, healthLeft(next));
      path.pop();
    }
  }

  visit(start, 0);
  return { best, second, shortBy, positions, abandoned };
}

function healthLeft({ foes }: Fight): number {
  let health = 0;
  for (const foe of foes) health += foe.health;
  return health;
}
