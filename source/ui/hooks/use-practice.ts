import { useState } from 'react';
import { attempt, Refusal } from '../../engine/refusal.ts';
import type { Journal } from '../../storage/journal-reader.ts';
import { lastTurnToPractise } from '../../storage/practice.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { useSurroundings } from './use-surroundings.ts';

interface Practice {
  readonly problem: string | undefined;
  /** Opens a practice game at a turn's choice, or at the last choice if the game was over by then. */
  tryAgain(turn: number): void;
}

/** "Try again from here". The page waits beneath the practice game, for another try. */
export function usePractice(original: Journal): Practice {
  const { host, navigation } = useSurroundings();
  const [problem, setProblem] = useState<string>();
  return {
    problem,
    tryAgain(turn: number): void {
      const from = Math.min(turn, lastTurnToPractise(original));
      const saved = attempt(() => SavedGame.practise(host.home, original, from));
      if (saved instanceof Refusal) setProblem(saved.message);
      else navigation.open({ page: 'play', saved });
    },
  };
}
