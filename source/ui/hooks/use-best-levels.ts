import { useEffect, useState } from 'react';
import { type BestLevels, bestLevels } from '../../storage/best-levels.ts';

/** Empty for the first frame, which must not wait: without its index, this opens every stored game. */
export function useBestLevels(home: string): BestLevels {
  const [bests, setBests] = useState<BestLevels>({});
  useEffect(() => {
    const timer = setTimeout(() => setBests(bestLevels(home)));
    return (): void => clearTimeout(timer);
  }, [home]);
  return bests;
}
