import { useMemo, useState } from 'react';
import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon, whenReady } from '../../engine/soon.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Host } from '../host.ts';

export interface Preferences extends Settings {
  /** Why the settings are not being remembered, if they are not. */
  readonly problem?: string;
  /** Changes a setting until the program ends, without storing it. */
  adjust(change: Partial<Settings>): void;
  /** Changes a setting and stores it. */
  remember(change: Partial<Settings>): void;
}

function initial({ store, overrides }: Host): Settings & { readonly problem?: string } {
  const { settings, problem } = store.settings();
  const {
    animation = settings.animation,
    ascii = settings.ascii,
    coach = settings.coach,
    mouse = settings.mouse,
  } = overrides;
  return { ...settings, animation, ascii, coach, mouse, problem };
}

/** The settings in force. Flags outrank the stored settings, and a change made in the app outranks both. */
export function usePreferences(host: Host): Preferences {
  const [state, setState] = useState(() => initial(host));
  return useMemo(
    () => ({
      ...state,
      adjust: (change) => setState({ ...state, ...change }),
      remember(change: Partial<Settings>): void {
        setState({ ...state, ...change });
        whenReady(
          attemptSoon(() => host.store.changeSettings(change)),
          (outcome) =>
            setState((now) => ({
              ...now,
              problem: outcome instanceof Refusal ? outcome.message : undefined,
            })),
        );
      },
    }),
    [host, state],
  );
}
