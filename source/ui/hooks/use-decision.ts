import { useState } from 'react';
import type { Menu } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';

/**
 * The screens that open with nothing selected, so that an Enter held down through a fight chooses nothing.
 */
const WEIGHTY: readonly View['screen'][] = ['reward', 'scene', 'shop', 'ending'];

export interface Decision {
  /** The menu or the submenu that is open. */
  readonly menu: Menu | undefined;
  readonly inSubmenu: boolean;
  readonly cursor: string | undefined;
  move(id: string): void;
  pick(id: string): void;
  leaveSubmenu(): void;
}

/**
 * The cursor and the open submenu, for one choice. `preselect` says whether the cursor starts on an option.
 */
export function useDecision(
  view: View,
  top: Menu | undefined,
  choose: (id: string) => void,
  preselect = !WEIGHTY.includes(view.screen),
): Decision {
  const [opened, setOpened] = useState<{ readonly view: View; readonly id: string }>();
  const [pointed, setPointed] = useState<{ readonly scope: unknown; readonly id: string }>();

  const parent = opened?.view === view ? top?.options.find(({ id }) => id === opened.id) : undefined;
  const menu = parent?.submenu ?? top;
  const options = menu?.options ?? [];
  // In a battle the cursor stays put from turn to turn. Elsewhere each decision starts afresh.
  const scope = parent ?? (view.screen === 'battle' ? view.place : view);
  const kept = pointed?.scope === scope ? options.find(({ id }) => id === pointed.id) : undefined;
  const first = preselect
    ? options.find(({ spent, lockedBy, variants }) => variants || (!spent && !lockedBy))
    : undefined;

  return {
    menu,
    inSubmenu: parent !== undefined,
    cursor: (kept ?? first)?.id,
    move: (id) => setPointed({ scope, id }),
    pick(id: string): void {
      const option = options.find((candidate) => candidate.id === id);
      if (option?.submenu) setOpened({ view, id });
      // A locked option is selected, so that the screen says why it is locked.
      else if (option?.lockedBy) setPointed({ scope, id });
      else choose(id);
    },
    leaveSubmenu: () => setOpened(undefined),
  };
}
