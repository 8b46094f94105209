import { useEffect, useState } from 'react';
import { type BestLevels, bestLevels } from '../../records/best-levels.ts';
import type { Store } from '../../storage/store.ts';

/** Empty for the first frame, which must not wait: without its index, this opens every stored game. */
export function useBestLevels(store: Store): BestLevels {
  const [bests, setBests] = useState<BestLevels>({});
  useEffect(() => {
    const timer = setTimeout(() => setBests(bestLevels(store.list('best-levels').games)));
    return (): void => clearTimeout(timer);
  }, [store]);
  return bests;
}
