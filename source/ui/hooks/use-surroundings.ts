import { createContext, useContext } from 'react';
import type { AppTerminal } from '../../terminal/app-terminal.ts';
import type { Host } from '../host.ts';
import type { Layout } from '../layout.ts';
import type { Navigation } from '../routes.ts';
import type { Theme } from '../theme.ts';
import type { Preferences } from './use-preferences.ts';

/** What any page or component may ask about the app around it. */
interface Surroundings {
  readonly host: Host;
  readonly terminal: AppTerminal;
  readonly theme: Theme;
  readonly layout: Layout;
  readonly preferences: Preferences;
  readonly navigation: Navigation;
  /** A line of text is being typed, so no letter is a key. */
  readonly typing: boolean;
  setTyping(typing: boolean): void;
}

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined);

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext);
  if (!surroundings) throw new Error('This component must be drawn inside <App>');
  return surroundings;
}
