import { useEffect, useMemo, useState } from 'react';
import type { View } from '../../engine/view.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { type Film, shoot } from '../film.ts';

export interface GameInPlay {
  readonly view: View;
  /** How the latest turn is shown. */
  readonly film: Film;
  /** Whether that turn was played just now, and not before the game was put aside. */
  readonly fresh: boolean;
  choose(choice: string): void;
}

/** The engine as React sees it. A choice is played and saved at once; the screen follows. */
export function useGame(saved: SavedGame): GameInPlay {
  const { game } = saved;
  const [opening] = useState(game.turn);
  const [turn, setTurn] = useState(game.turn);
  const film = useMemo(() => shoot(game.mode, game.before, turn), [game, turn]);

  // A store may take its time to fail.
  const [, setWarning] = useState(saved.warning);
  useEffect(() => {
    saved.onWarning = (): void => setWarning(saved.warning);
    return () => {
      saved.onWarning = undefined;
      saved.close();
    };
  }, [saved]);

  return {
    view: film.view,
    film,
    fresh: turn !== opening,
    choose(choice: string): void {
      saved.choose(choice);
      setTurn(game.turn);
    },
  };
}
