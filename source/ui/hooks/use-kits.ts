import { useMemo, useState } from 'react';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { offersKits, withKitsClosed } from '../../report/kits.ts';
import { closedKitsIn } from '../../storage/closed-kits.ts';
import { lockText } from '../../words/locks.ts';
import { useAppContext } from './use-app-context.ts';

export interface Kits {
  /** The view's menu, with each hero dressed in the kit that is on show. */
  readonly menu: Menu | undefined;
  /** What picking an option chooses. */
  choiceFor(id: string): string;
  /** Which of a hero's variants is on show. */
  shown(hero: string): number;
  show(hero: string, index: number): void;
}

function dressed(hero: Option, index: number): Option {
  const kit = hero.variants?.[index];
  if (!kit?.card || index === 0) return hero;
  const { card, rule = '', lockedBy } = kit;
  const lines = lockedBy ? [`Closed: ${lockText(lockedBy)}.`] : [rule, ...(card.lines ?? []).slice(1)];
  return {
    ...hero,
    rule,
    lockedBy,
    card: { ...card, lines, inFull: lockedBy ? undefined : card.inFull },
  };
}

/** Character select shows one kit of each hero, so that a default start takes no more keys than before. */
export function useKits(view: View): Kits {
  const { host, preferences } = useAppContext();
  const [indexes, setIndexes] = useState<Readonly<Record<string, number>>>({});
  // Finding the closed kits may read every stored game, so a default start does not.
  const browsing = offersKits(view) && Object.keys(indexes).length > 0;
  const { menu } = useMemo(
    () => (browsing ? withKitsClosed(view, closedKitsIn(host.store, preferences.kits)) : view),
    [view, browsing, host, preferences.kits],
  );
  const shown = (hero: string): number => indexes[hero] ?? 0;
  return {
    menu:
      menu && offersKits(view)
        ? { ...menu, options: menu.options.map((hero) => dressed(hero, shown(hero.id))) }
        : menu,
    choiceFor: (id) =>
      (shown(id) > 0 && menu?.options.find((hero) => hero.id === id)?.variants?.[shown(id)]?.id) || id,
    shown,
    show: (hero, index) => setIndexes({ ...indexes, [hero]: index }),
  };
}
