import { useMemo, useState } from 'react';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { offersKits, withKitsClosed } from '../../report/kits.ts';
import { closedKitsIn } from '../../storage/closed-kits.ts';
import { lockText } from '../../words/locks.ts';
import { useAppContext } from './use-app-context.ts';

export interface Kits {
  /** The view's menu, in which each hero's card describes the kit that is on show. */
  readonly menu: Menu | undefined;
  /** The choice to play when an option is picked. For a hero, the choice includes the kit on show. */
  choiceFor(id: string): string;
  /** The index of the hero's kit that is on show. */
  shown(hero: string): number;
  show(hero: string, index: number): void;
}

function dressed(hero: Option, index: number): Option {
  const kit = hero.variants?.[index];
  if (!kit?.card || index === 0) return hero;
  const { card, rule = '', terms, lockedBy } = kit;
  const lines = lockedBy ? [`Closed: ${lockText(lockedBy)}.`] : [rule, ...(card.lines ?? []).slice(1)];
  return {
    ...hero,
    rule,
    terms,
    lockedBy,
    card: { ...card, lines, inFull: lockedBy ? undefined : card.inFull },
  };
}

/**
 * Tracks which kit is on show for each hero. Each starts on its first kit, so the default takes no extra
 * keys.
 */
export function useKits(view: View): Kits {
  const { host, preferences } = useAppContext();
  const [indexes, setIndexes] = useState<Readonly<Record<string, number>>>({});
  // Finding the closed kits may read every stored game, so it waits until the player browses the kits.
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
