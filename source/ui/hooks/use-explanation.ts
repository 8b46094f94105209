import { useState } from 'react';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { isExplainable } from '../../words/explanations.ts';
import type { Decision } from './use-decision.ts';
import { useKeys } from './use-keys.ts';

export interface Explanation {
  /** The option that is being explained, if any. */
  readonly option?: Option;
  /** Selects an option and explains it, or closes its open explanation. Undefined on a screen that has no explanations. */
  readonly explain?: (id: string) => void;
  close(): void;
}

/** The key that explains a menu's options. On character select, Tab already changes the kit. */
export function explainKey(menu: Menu | undefined): 'Tab' | 'e' {
  return menu?.options.some(({ variants }) => variants) ? 'e' : 'Tab';
}

/** Stands for a whole menu in an explanation, while no option is selected. */
function wordsOf(menu: Menu | undefined): Option | undefined {
  return menu?.terms && { id: '', label: 'The words on this screen', terms: menu.terms };
}

/**
 * Lets a key open and close the explanation of the selected option, between fights. If nothing is selected, the
 * key explains the menu's own terms, or else selects the first option that has terms. An open explanation follows
 * the cursor.
 */
export function useExplanation(view: View, { menu, cursor, move }: Decision, enabled: boolean): Explanation {
  const [openOn, setOpenOn] = useState<View>();
  const selected = menu?.options.find(({ id }) => id === cursor) ?? wordsOf(menu);
  const option = enabled && openOn === view ? selected : undefined;
  const close = (): void => setOpenOn(undefined);
  function explain(id: string): void {
    move(id);
    setOpenOn(option?.id === id ? undefined : view);
  }
  function open(): void {
    const first = menu?.options.find(({ terms }) => terms?.length) ?? menu?.options[0];
    if (selected) setOpenOn(view);
    else if (first) explain(first.id);
  }
  const offered = enabled && isExplainable(view);
  const toggle = option ? close : open;
  useKeys(offered ? { [explainKey(menu).toLowerCase()]: toggle, escape: option && close } : {});
  return { option, explain: offered ? explain : undefined, close };
}
