import { type Key, useInput } from 'ink';
import { createContext, useContext } from 'react';

/** False beneath a page or an overlay, and on a terminal that is too small. */
export const ListeningContext = createContext(true);

const NAMED = [
  'upArrow',
  'downArrow',
  'leftArrow',
  'rightArrow',
  'pageUp',
  'pageDown',
  'home',
  'end',
  'return',
  'escape',
  'tab',
] as const satisfies readonly (keyof Key)[];

/** ASCII has no arrows to list, so these are listed, and work, in their place. */
const ALIASES: Readonly<Record<string, string>> = { '<': 'leftArrow', '>': 'rightArrow' };

/** Handlers by a character or by Ink's name for a key. `other` gets any key without one. */
type Bindings = Readonly<Record<string, (() => void) | undefined>>;

function nameOf(input: string, key: Key): string {
  if (key.tab && key.shift) return 'shift+tab';
  const named = NAMED.find((candidate) => key[candidate]);
  return named ?? (key.ctrl ? `ctrl+${input}` : (ALIASES[input] ?? input.toLowerCase()));
}

export function useKeys(bindings: Bindings, other?: (name: string) => void): void {
  useInput(
    (input, key) => {
      const name = nameOf(input, key);
      const handler = bindings[name];
      if (handler) handler();
      else other?.(name);
    },
    { isActive: useContext(ListeningContext) },
  );
}
