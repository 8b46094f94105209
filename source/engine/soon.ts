import { attempt, Refusal } from './refusal.ts';

/**
 * A value, or a promise of one. A data folder answers at once and a browser's database answers later. Not
 * wrapping every answer in a promise lets a screen draw it without waiting a frame.
 */
export type Soon<Value> = Value | Promise<Value>;

export function whenReady<Value, Next>(value: Soon<Value>, next: (value: Value) => Soon<Next>): Soon<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** Works like `attempt`, for an action that may return a promise. */
export function attemptSoon<Value>(action: () => Soon<Value>): Soon<Value | Refusal> {
  const outcome = attempt(action);
  if (!(outcome instanceof Promise)) return outcome;
  return outcome.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}
