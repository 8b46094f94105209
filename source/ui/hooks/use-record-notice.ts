import { dayEnd } from '../../clock.ts';
import { puzzleDeadline } from '../../records/puzzles.ts';
import { recordNotice } from '../../report/notices.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { useNow } from './use-now.ts';

/**
 * The notice that says whether a game counts. It is shown until the player has `moved`.
 * A daily puzzle's notice comes back at midnight, to count down the hour that is left to finish it.
 */
export function useRecordNotice(saved: SavedGame, moved: boolean): string | undefined {
  const { setup, result } = saved.game;
  const isDaily = setup.daily && !saved.practice && !result;
  const isOvertime = (now: Date): boolean =>
    Boolean(isDaily) && setup.mode === 'puzzle' && now.getTime() >= dayEnd(setup.seed);
  const now = useNow((time) => {
    const deadline = isOvertime(time) ? puzzleDeadline(setup.seed) : dayEnd(setup.seed);
    return isDaily && time.getTime() < deadline ? deadline : undefined;
  });
  return !moved || isOvertime(now) ? recordNotice(saved, now) : undefined;
}
