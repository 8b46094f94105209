import { knownAfter, type Recording } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { Mode } from '../engine/mode.ts';
import type { PlacedVisit } from '../engine/route.ts';
import type { ModeId } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import type { Ghost } from '../records/ghost.ts';

/** The figures that a race compares, for a game whose state is `known`. */
export function figuresOf(mode: ModeId, known: object): Omit<Ghost, 'floors' | 'choices' | 'coached'> {
  const { result = null, score, place, health } = MODES[mode].standing(known);
  return { result, score, place, health: Math.max(0, health), ...MODES[mode].figures?.(known) };
}

export function ghostOf({ setup, turns }: Recording, coached = false): Ghost {
  const states = turns.map(knownAfter);
  const floors = MODES[setup.mode].route?.visits(states) ?? [];
  return { ...figuresOf(setup.mode, at(states, -1)), choices: turns.length - 1, coached, floors };
}

/** One of the ghost's floors, as the player may see it. */
export interface Footprint extends PlacedVisit {
  /** The floor's number, counted from 1 over the whole run. */
  readonly floor: number;
  /** How the ghost's run ended, if it ended on this floor. */
  readonly end?: 'won' | 'lost' | 'unfinished';
}

/**
 * Where the ghost went on each floor that the player has finished. Later floors are withheld, so that they give
 * nothing away.
 */
export function footprints(ghost: Ghost, { route }: Mode, known: object): Footprint[] {
  return (route?.place(ghost.floors, known) ?? []).map((visit, index) => ({
    ...visit,
    floor: index + 1,
    end: index + 1 === ghost.floors.length ? (ghost.result ?? 'unfinished') : undefined,
  }));
}
