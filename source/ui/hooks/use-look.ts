import { createContext, useCallback, useMemo, useState } from 'react';
import type { Option, View } from '../../engine/view.ts';
import { type Look, looksAt } from '../board/looks.ts';
import { useKeys } from './use-keys.ts';

export interface Looking {
  /** What is being explained, if anything. */
  readonly look?: Look;
  lookAt(id: string | undefined): void;
}

export const LookContext = createContext<Looking>({ lookAt: () => {} });

/** Tab walks over all that a battle shows, and past the last it stops. So does any other key. */
export function useLook(view: View, selected: Option | undefined): Looking {
  const [asked, setAsked] = useState<{ readonly view: View; readonly id: string }>();
  const looks = useMemo(() => (view.screen === 'battle' ? looksAt(view, selected) : []), [view, selected]);
  const index = looks.findIndex(({ id }) => asked?.view === view && id === asked.id);
  const lookAt = useCallback(
    (id: string | undefined) => setAsked(id === undefined ? undefined : { view, id }),
    [view],
  );
  useKeys(
    {
      tab: () => lookAt(looks[index + 1]?.id),
      'shift+tab': () => lookAt(looks[(index < 0 ? looks.length : index) - 1]?.id),
    },
    () => lookAt(undefined),
  );
  // Every part of the board reads this, so it must not change with the cursor.
  const look = looks[index];
  return useMemo(() => ({ look, lookAt }), [look, lookAt]);
}
