import { useMemo, useState } from 'react';
import type { Navigation, Route } from '../routes.ts';

interface Visit {
  /** A React key that is new for every visit, so that a page never inherits the state of an earlier visit. */
  readonly key: number;
  readonly route: Route;
}

function visit(after: readonly Visit[], route: Route): Visit {
  return { key: (after.at(-1)?.key ?? 0) + 1, route };
}

/** The stack of open pages, with the front page last, and the functions that change it. */
export function useNavigation(opening: Route): [readonly Visit[], Navigation] {
  const [visits, setVisits] = useState<readonly Visit[]>([visit([], opening)]);
  const navigation = useMemo(
    (): Navigation => ({
      open: (route) => setVisits((open) => [...open, visit(open, route)]),
      go: (route) => setVisits((open) => [visit(open, route)]),
      back: () =>
        setVisits((open) => (open.length > 1 ? open.slice(0, -1) : [visit(open, { page: 'title' })])),
    }),
    [],
  );
  return [visits, navigation];
}
