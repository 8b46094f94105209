// How a charm changes the move that holds it.
import type { Fight } from './fight.ts';
import type { HookName, Hooks } from './hooks.ts';
import type { Charm, Move } from './records.ts';
import type { Effect } from './units.ts';

/**
 * A move with its charm, if it has one. The move's id and name stay, so that the log and the relics see the
 * same move.
 */
export function withCharm(move: Move, charm: Charm | undefined): Move {
  if (!charm) return move;
  return { ...move, ...charm.cost?.(move), charm };
}

/** Wraps a charm's hooks so that they run only while the move being played holds that charm. */
export function whileHeld(id: string, hooks: Hooks): Hooks {
  const guarded = (Object.keys(hooks) as HookName[]).map((name) => [
    name,
    (fight: Fight, self: Effect, subject: never): void => {
      if (fight.move.charm?.id === id) hooks[name]?.(fight, self, subject);
    },
  ]);
  return Object.fromEntries(guarded);
}
