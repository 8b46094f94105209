import { useState } from 'react';
import { withNewSeed } from '../../config/setup.ts';
import type { Setup } from '../../engine/mode.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import type { Menu } from '../../engine/view.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { useSurroundings } from './use-surroundings.ts';

export const ENDING_MENU: Menu = {
  intro: [],
  prompt: 'What next?',
  listing: 'labels',
  options: [
    { id: 'again', label: 'Play again with a new seed' },
    { id: 'same', label: 'Play the same seed again' },
    { id: 'title', label: 'Back to the title' },
    { id: 'review', label: 'Review this game', detail: 'was it luck or skill?' },
  ],
};

interface Exits {
  readonly problem: string | undefined;
  /** Acts on one of the ending's options. */
  follow(id: string): void;
  /** Takes back what has been chosen in a game where nothing is committed. */
  retreat(): void;
}

/** The ways out of a game. */
export function useExits(saved: SavedGame): Exits {
  const { host, navigation } = useSurroundings();
  const [problem, setProblem] = useState<string>();
  const { setup } = saved.game;
  const begin = (next: Setup): void =>
    navigation.go({ page: 'play', saved: SavedGame.begin(host.home, next) });

  function review(): void {
    const recording = attempt(() => saved.recording());
    if (recording instanceof Refusal) setProblem(recording.message);
    else navigation.open({ page: 'review', recording });
  }

  return {
    problem,
    follow(id: string): void {
      if (id === 'review') review();
      else if (id === 'title') navigation.go({ page: 'title' });
      else begin(id === 'same' ? setup : withNewSeed(setup));
    },
    retreat(): void {
      saved.withdraw();
      if (saved.game.count > 0) begin(setup);
      else navigation.back();
    },
  };
}
