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

type Typed = v.ObjectSchema<{ readonly type: v.GenericSchema<string> } & v.ObjectEntries, undefined>;

/** Looks an event's schema up by its `type`. `v.variant` tries each option in turn, which slows reading a save. */
export function byType<const Option extends Typed>(
  options: readonly Option[],
): v.GenericSchema<v.InferOutput<Option>> {
  const none = v.object({ type: v.never() });
  const found = new Map<unknown, Option>();
  return v.lazy((input): v.GenericSchema => {
    const type: unknown = input instanceof Object ? Reflect.get(input, 'type') : undefined;
    const option = found.get(type) ?? options.find(({ entries }) => v.is(entries.type, type));
    if (option) found.set(type, option);
    return option ?? none;
  }) as v.GenericSchema<v.InferOutput<Option>>;
}
