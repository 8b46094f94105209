import { useEffect, useState } from 'react';
import type { Advice } from '../../coach/advice.ts';
import { ask } from '../../coach/question.ts';
import type { ModeId } from '../../game-setup.ts';
import { useAppContext } from './use-app-context.ts';

/** The coach's advice on a position, or undefined while it is thinking. The coach stops when the position changes. */
export function useAdvice(mode: ModeId, known: object, wanted: boolean): Advice | undefined {
  const { thinker } = useAppContext().host;
  const [heard, setHeard] = useState<{ readonly known: object; readonly advice: Advice }>();

  useEffect(
    () => (wanted ? thinker.advise(ask(mode, known), (advice) => setHeard({ known, advice })) : undefined),
    [thinker, mode, known, wanted],
  );

  return wanted && heard?.known === known ? heard.advice : undefined;
}
