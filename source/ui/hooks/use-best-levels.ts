import { useEffect, useState } from 'react';
import { type BestLevels, bestLevels } from '../../records/best-levels.ts';
import type { Store } from '../../storage/store.ts';

/**
 * The highest difficulty that each hero has won. It is read after the first frame, because a missing index
 * makes the store open every game.
 */
export function useBestLevels(store: Store): BestLevels {
  const [bests, setBests] = useState<BestLevels>({});
  useEffect(() => {
    const timer = setTimeout(() => setBests(bestLevels(store.list('best-levels').games)));
    return (): void => clearTimeout(timer);
  }, [store]);
  return bests;
}
