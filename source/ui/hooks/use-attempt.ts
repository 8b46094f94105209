import { useState } from 'react';
import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon, type Soon, whenReady } from '../../engine/soon.ts';
import { OtherRevision } from '../../share/preamble.ts';
import { useAppContext } from './use-app-context.ts';

export interface Attempts {
  /** Why the latest was refused, if it was. */
  readonly problem: string | undefined;
  /** Asks something of the store, and goes on with its answer whenever that comes. */
  attempt<Value>(action: () => Soon<Value>, next: (value: Value) => void): void;
  clear(): void;
}

/** Every page reaches the store through this, so that a refusal is a notice and never a crash. */
export function useAttempt(): Attempts {
  const [problem, setProblem] = useState<string>();
  // A key that is pressed twice while the store thinks must not open two games.
  const [state] = useState({ busy: false });
  const { page } = useAppContext().host;
  const messageOf = (refusal: Refusal): string =>
    page && refusal instanceof OtherRevision ? refusal.reason : refusal.message;
  return {
    problem,
    attempt(action, next): void {
      if (state.busy) return;
      state.busy = true;
      whenReady(attemptSoon(action), (outcome) => {
        state.busy = false;
        setProblem(outcome instanceof Refusal ? messageOf(outcome) : undefined);
        if (!(outcome instanceof Refusal)) next(outcome);
      });
    },
    clear: () => setProblem(undefined),
  };
}
