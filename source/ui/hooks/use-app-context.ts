import { createContext, useContext } from 'react';
import type { AppTerminal } from '../../terminal/app-terminal.ts';
import type { Host } from '../host.ts';
import type { Layout } from '../layout.ts';
import type { MouseTargets } from '../mouse.ts';
import type { Navigation } from '../routes.ts';
import type { Theme } from '../theme.ts';
import type { Preferences } from './use-preferences.ts';

/** What any page or component may ask about the app around it. */
interface AppServices {
  readonly host: Host;
  readonly terminal: AppTerminal;
  readonly theme: Theme;
  readonly layout: Layout;
  readonly preferences: Preferences;
  readonly navigation: Navigation;
  readonly mouse: MouseTargets;
  /** True while a line of text is being typed, so that letters do not act as shortcuts. */
  readonly typing: boolean;
  setTyping(typing: boolean): void;
}

export const AppContext = createContext<AppServices | undefined>(undefined);

export function useAppContext(): AppServices {
  const services = useContext(AppContext);
  if (!services) throw new Error('This component must be drawn inside <App>');
  return services;
}
