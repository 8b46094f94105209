import { attempt, Refusal } from './refusal.ts';

/** At once from a folder, and later from a browser. A value that is at hand costs no frame of waiting. */
export type Soon<Value> = Value | Promise<Value>;

export function whenReady<Value, Next>(value: Soon<Value>, next: (value: Value) => Soon<Next>): Soon<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** As `attempt`, for an action that may be refused later. */
export function attemptSoon<Value>(action: () => Soon<Value>): Soon<Value | Refusal> {
  const outcome = attempt(action);
  if (!(outcome instanceof Promise)) return outcome;
  return outcome.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}
