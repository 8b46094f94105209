import { legalMove, moveTold } from '../campaign/battle/actions.ts';
import { Fight } from '../campaign/battle/fight.ts';
import type { BattleEvent } from '../campaign/battle/log.ts';
import type { Move } from '../campaign/battle/records.ts';
import { exchange, regroup } from '../campaign/battle/round.ts';
import { Runes } from '../campaign/battle/runes.ts';
import type { Position } from '../campaign/battle/state.ts';
import { CATALOG } from '../campaign/content/catalog.ts';
import type { TurnTold } from './state.ts';

/** A ply is one move of a line, with the fight before and after it. */
export interface Ply {
  readonly before: Fight;
  readonly move: Move;
  readonly events: readonly BattleEvent[];
  readonly after: Fight;
}

/**
 * The fight at a stored position. Without `runes`, the fight uses secret numbers that fit the clues so far.
 */
export function fightAt(position: Position, runes?: readonly number[]): Fight {
  const fight = Fight.load(CATALOG, position);
  if (runes) fight.runes = new Runes(position, runes);
  return fight;
}

/** Plays a line of choices. It stops early if the fight ends or a choice is not legal. */
export function playLine(start: Fight, line: readonly string[]): Ply[] {
  const plies: Ply[] = [];
  let before = start;
  for (const choice of line) {
    if (before.death || before.won) break;
    const move = legalMove(before, choice);
    if (!move) break;
    const after = before.copy();
    const events: BattleEvent[] = [];
    after.events = events;
    exchange(after, move);
    regroup(after);
    plies.push({ before, move, events, after });
    before = after;
  }
  return plies;
}

export function turnsTold(plies: readonly Ply[]): TurnTold[] {
  const rounds = [...new Set(plies.map(({ before }) => before.round))];
  return rounds.map((round) => {
    const turn = plies.filter(({ before }) => before.round === round);
    return {
      moves: turn.map(({ move }) => moveTold(move)),
      fallen: turn.flatMap(({ events }) =>
        events.flatMap((event) => (event.type === 'fell' ? event.who.id : [])),
      ),
      taken: turn.reduce((sum, { after }) => sum + after.taken, 0),
    };
  });
}
