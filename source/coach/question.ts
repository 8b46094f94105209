import type { ModeId } from '../game-setup.ts';
import { SOLVABLE } from './horizons.ts';

/** A position, cut down to its horizon so that it is cheap to send to another thread. */
export interface Question {
  readonly mode: ModeId;
  readonly known: object;
  readonly horizon?: { readonly name: string; readonly covers?: string };
}

export function ask(mode: ModeId, known: object): Question {
  const horizon = SOLVABLE[mode]?.ahead(known);
  if (!horizon) return { mode, known };
  return {
    mode,
    known: horizon.narrow(known) ?? known,
    horizon: { name: horizon.name, covers: horizon.covers },
  };
}
