import { lastTurnToPractise } from '../../storage/journal/practice.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { useAppContext } from './use-app-context.ts';
import { useAttempt } from './use-attempt.ts';

interface Practice {
  readonly problem: string | undefined;
  /** Opens a practice game at a turn's choice, or at the last choice if the game was over by then. */
  tryAgain(turn: number): void;
}

/** Lets a replay or a review open a practice game. The page waits beneath that game, so that Esc comes back for another try. */
export function usePractice(original: Journal): Practice {
  const { host, navigation } = useAppContext();
  const { problem, attempt } = useAttempt();
  return {
    problem,
    tryAgain(turn: number): void {
      const from = Math.min(turn, lastTurnToPractise(original));
      attempt(
        () => SavedGame.practise(host, original, from),
        (saved) => navigation.open({ page: 'play', saved }),
      );
    },
  };
}
