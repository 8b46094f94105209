import { useMemo, useState } from 'react';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { loadSettings, type Settings, storeSettings } from '../../storage/settings.ts';
import type { Host } from '../host.ts';

export interface Preferences extends Settings {
  /** Why the settings are not being remembered, if they are not. */
  readonly problem?: string;
  /** Changes a setting for this run only. */
  adjust(change: Partial<Settings>): void;
  remember(change: Partial<Settings>): void;
}

function initial({ home, overrides }: Host): Settings & { readonly problem?: string } {
  const { settings, problem } = loadSettings(home);
  const { animation = settings.animation, ascii = settings.ascii, coach = settings.coach } = overrides;
  return { ...settings, animation, ascii, coach, problem };
}

/** The stored settings, under this run's flags, under whatever the player has changed since. */
export function usePreferences(host: Host): Preferences {
  const [state, setState] = useState(() => initial(host));
  return useMemo(
    () => ({
      ...state,
      adjust: (change) => setState({ ...state, ...change }),
      remember(change: Partial<Settings>): void {
        const stored = attempt(() => storeSettings(host.home, change));
        setState({ ...state, ...change, problem: stored instanceof Refusal ? stored.message : undefined });
      },
    }),
    [host, state],
  );
}
