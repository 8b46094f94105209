import { createContext, useCallback, useMemo, useState } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { type Look, looksAt, wholeLooks } from '../board/looks.ts';
import { useKeys } from './use-keys.ts';

export interface Looking {
  /** What is being explained, if anything. */
  readonly look?: Look;
  /** Which page of the explanation is open, from 0. Only an explanation that is taller than the screen has more. */
  readonly page?: number;
  lookAt(id: string | undefined, page?: number): void;
}

export const LookContext = createContext<Looking>({ lookAt: () => {} });

function looksIn(view: View, selected: Option | undefined): Look[] {
  return view.screen === 'battle' ? looksAt(view, selected) : [];
}

/**
 * Lets Tab step through the explanations of a battle. Tab on the last one closes it, and so does any other
 * key.
 */
export function useLook(view: View, selected: Option | undefined): Looking {
  const [asked, setAsked] = useState<{ readonly view: View; readonly id: string; readonly page: number }>();
  const id = asked?.view === view ? asked.id : undefined;
  // Every part of the board reads `look`, so it must not change with the cursor while no explanation is open.
  const look = useMemo(
    () =>
      id === undefined || view.screen !== 'battle'
        ? undefined
        : [...looksAt(view, selected), ...wholeLooks(view)].find((one) => one.id === id),
    [view, selected, id],
  );
  const lookAt = useCallback(
    (next: string | undefined, page = 0) =>
      setAsked(next === undefined ? undefined : { view, id: next, page }),
    [view],
  );
  function step(direction: 1 | -1): void {
    const ids = looksIn(view, selected).map((one) => one.id);
    if (direction < 0) ids.reverse();
    lookAt(ids[ids.indexOf(id ?? '') + 1]);
  }
  const close = (): void => lookAt(undefined);
  useKeys({ tab: () => step(1), 'shift+tab': () => step(-1), escape: look && close }, close);
  const page = asked?.page;
  return useMemo(() => ({ look, page, lookAt }), [look, page, lookAt]);
}
