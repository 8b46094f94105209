import { useState } from 'react';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { isExplainable } from '../../words/explanations.ts';
import type { Decision } from './use-decision.ts';
import { useKeys } from './use-keys.ts';

export interface Explanation {
  /** The option that is being explained, if any. */
  readonly option?: Option;
  close(): void;
}

/** The key that explains a menu's options. On character select, Tab already changes the kit. */
export function explainKey(menu: Menu | undefined): 'Tab' | 'e' {
  return menu?.options.some(({ variants }) => variants) ? 'e' : 'Tab';
}

/**
 * Lets a key open and close the explanation of the selected option, between fights. If nothing is selected, the
 * key selects the first option that has terms. An open explanation follows the cursor.
 */
export function useExplanation(view: View, { menu, cursor, move }: Decision, enabled: boolean): Explanation {
  const [openOn, setOpenOn] = useState<View>();
  const selected = menu?.options.find(({ id }) => id === cursor);
  const option = enabled && openOn === view ? selected : undefined;
  const close = (): void => setOpenOn(undefined);
  function open(): void {
    const first = selected ?? menu?.options.find(({ terms }) => terms?.length) ?? menu?.options[0];
    if (first) move(first.id);
    setOpenOn(view);
  }
  const toggle = option ? close : open;
  useKeys(
    enabled && isExplainable(view)
      ? { [explainKey(menu).toLowerCase()]: toggle, escape: option && close }
      : {},
  );
  return { option, close };
}
