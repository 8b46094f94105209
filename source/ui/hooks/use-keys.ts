import { type Key, useInput } from 'ink';
import { createContext, useContext } from 'react';
import { useWayBack } from './use-way-back.ts';

/**
 * Whether components may take input. False beneath another page or an overlay, and when the terminal is too
 * small.
 */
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

/** The keys `<` and `>` act as the arrows, because the ASCII footer shows them in place of arrow glyphs. */
const ALIASES: Readonly<Record<string, string>> = { '<': 'leftArrow', '>': 'rightArrow' };

/**
 * Key handlers, by character or by Ink's name for the key. Keys with no handler go to `other` in `useKeys`.
 */
type Bindings = Readonly<Record<string, (() => void) | undefined>>;

function nameOf(input: string, key: Key): string {
  if (key.tab && key.shift) return 'shift+tab';
  const named = NAMED.find((candidate) => key[candidate]);
  return named ?? (key.ctrl ? `ctrl+${input}` : (ALIASES[input] ?? input.toLowerCase()));
}

export function useKeys(bindings: Bindings, other?: (name: string) => void): void {
  const listening = useContext(ListeningContext);
  useWayBack('escape', listening && bindings.escape !== undefined);
  useWayBack('t', listening && bindings.t !== undefined);
  useInput(
    (input, key) => {
      const name = nameOf(input, key);
      const handler = bindings[name];
      if (handler) handler();
      else other?.(name);
    },
    { isActive: listening },
  );
}
