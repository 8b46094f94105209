import { useLayoutEffect, useState } from 'react';
import type { SavedGame } from '../../storage/saved-game.ts';
import { useAppContext } from './use-app-context.ts';

interface Coach {
  /** Whether advice is shown now. */
  readonly coaching: boolean;
  toggle(): void;
}

/** The coach's switch in a game. A game that was left with the coach on resumes with it on, unless `--no-coach` was given. */
export function useCoach(saved: SavedGame): Coach {
  const { host, preferences } = useAppContext();
  const { game } = saved;
  const [on, setOn] = useState(preferences.coach || (saved.coachOn && host.overrides.coach !== false));
  const coachable = !game.result && !game.mode.uncoached;
  // A layout effect runs before any advice can arrive, so advice is never shown in an unmarked game.
  useLayoutEffect(() => {
    if (coachable) saved.setCoach(on);
  }, [saved, coachable, on]);
  return {
    coaching: on && coachable,
    toggle(): void {
      setOn(!on);
      preferences.adjust({ coach: !on });
    },
  };
}
