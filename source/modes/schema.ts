import * as v from 'valibot';
import type { GameEvent, Result } from '../engine/mode.ts';

/** What a stored game must satisfy before a mode may look at it. */
export interface ModeSchema<Known = object, Secret = object, Event = GameEvent> {
  readonly known: v.GenericSchema<unknown, Known>;
  readonly secret: v.GenericSchema<unknown, Secret>;
  readonly event: v.GenericSchema<unknown, Event>;
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const RESULT: v.GenericSchema<Result> = v.picklist(['won', 'lost']);
