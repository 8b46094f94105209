import { useState } from 'react';
import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon, type Soon, whenReady } from '../../engine/soon.ts';
import { OtherRevision } from '../../share/preamble.ts';
import { useAppContext } from './use-app-context.ts';

export interface Attempts {
  /** Why the latest attempt was refused, if it was. */
  readonly problem: string | undefined;
  /** Runs an action on the store, and passes its result to `next` when it is ready. */
  attempt<Value>(action: () => Soon<Value>, next: (value: Value) => void): void;
  clear(): void;
}

/** Lets a page call the store safely: a refusal becomes a notice, and never a crash. */
export function useAttempt(): Attempts {
  const [problem, setProblem] = useState<string>();
  // Attempts are ignored while one is pending, so that a key pressed twice does not open two games.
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
