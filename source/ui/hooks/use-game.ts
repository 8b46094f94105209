import { useEffect, useMemo, useState } from 'react';
import type { View } from '../../engine/view.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { type Film, shoot } from '../film.ts';

export interface GameInPlay {
  readonly view: View;
  /** The animation of the latest turn. */
  readonly film: Film;
  /** True if the latest turn was played just now. False in a game that has just been started or resumed. */
  readonly fresh: boolean;
  choose(choice: string): void;
}

/** Connects a saved game to React. A choice is played and saved at once, and the screen then catches up. */
export function useGame(saved: SavedGame): GameInPlay {
  const { game } = saved;
  const [opening] = useState(game.turn);
  const [turn, setTurn] = useState(game.turn);
  // The turn that a game opens on is not animated, so the view of the position before it is never needed.
  const film = useMemo(
    () => shoot(game.mode, turn === opening ? undefined : game.before, turn),
    [game, turn, opening],
  );

  // A save can fail after the turn has been drawn, so a new warning must redraw the screen.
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
