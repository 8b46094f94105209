import { useState } from 'react';
import type { Menu, View } from '../../engine/view.ts';

/** These open with nothing selected, so that an Enter held down through a fight chooses nothing. */
const WEIGHTY: readonly View['screen'][] = ['reward', 'scene', 'ending'];

export interface Decision {
  /** The menu or the submenu that is open. */
  readonly menu: Menu | undefined;
  readonly inSubmenu: boolean;
  readonly cursor: string | undefined;
  move(id: string): void;
  pick(id: string): void;
  leaveSubmenu(): void;
}

/** Where the player is in making one choice. In a lesson nothing is at stake, so Enter always leads on. */
export function useDecision(
  view: View,
  top: Menu | undefined,
  choose: (id: string) => void,
  isLesson = false,
): Decision {
  const [opened, setOpened] = useState<{ readonly view: View; readonly id: string }>();
  const [pointed, setPointed] = useState<{ readonly scope: unknown; readonly id: string }>();

  const parent = opened?.view === view ? top?.options.find(({ id }) => id === opened.id) : undefined;
  const menu = parent?.submenu ?? top;
  const options = menu?.options ?? [];
  // In a battle the cursor stays put from turn to turn. Elsewhere each decision starts afresh.
  const scope = parent ?? (view.screen === 'battle' ? view.place : view);
  const kept = pointed?.scope === scope ? options.find(({ id }) => id === pointed.id) : undefined;
  const first =
    WEIGHTY.includes(view.screen) && !isLesson
      ? undefined
      : options.find(({ spent, locked, variants }) => variants || (!spent && !locked));

  return {
    menu,
    inSubmenu: parent !== undefined,
    cursor: (kept ?? first)?.id,
    move: (id) => setPointed({ scope, id }),
    pick(id: string): void {
      const option = options.find((candidate) => candidate.id === id);
      if (option?.submenu) setOpened({ view, id });
      else if (!option?.locked) choose(id);
    },
    leaveSubmenu: () => setOpened(undefined),
  };
}
