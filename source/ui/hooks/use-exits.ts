import { nextPuzzle, settleSetup, withNewSeed } from '../../config/setup.ts';
import type { Menu } from '../../engine/facts/menu.ts';
import type { Result } from '../../engine/mode.ts';
import type { Setup } from '../../game-setup.ts';
import { MODES } from '../../modes/index.ts';
import type { Ghost } from '../../records/ghost.ts';
import { offersAfter } from '../../report/lessons.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { startGame } from '../../storage/start-game.ts';
import { useAppContext } from './use-app-context.ts';
import { useAttempt } from './use-attempt.ts';

const ENDING_MENU: Menu = {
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

/**
 * The menu of a run's ending. The next difficulty is offered last, so that a player finds the other options under
 * the same digits after a win and after a loss.
 */
export function endingMenu(setup: Setup, result: Result | undefined): Menu {
  const sequel = MODES[setup.mode].sequel?.(setup, result);
  if (!sequel) return ENDING_MENU;
  const { number, name, rule } = sequel;
  const next = { id: 'next', label: `Go on to difficulty ${number}`, detail: name, rule };
  return { ...ENDING_MENU, options: [...ENDING_MENU.options, next] };
}

function puzzleExits({ lesson }: Setup): Menu {
  const same = { id: 'same', label: `Play this ${lesson ? 'lesson' : 'puzzle'} again` };
  const title = { id: 'title', label: 'Back to the title' };
  if (!lesson) return { ...ENDING_MENU, options: [{ id: 'next-puzzle', label: 'Next puzzle' }, same, title] };
  const offers = offersAfter(lesson).map(({ id, label, detail }) => ({ id, label, detail }));
  return { ...ENDING_MENU, options: [...offers, same, { id: 'lessons', label: 'All lessons' }, title] };
}

interface Exits {
  readonly menu: Menu;
  readonly problem: string | undefined;
  /** Acts on one of the ending's options. */
  follow(id: string): void;
  /** Handles Esc: restarts a game in which nothing is committed yet, or leaves a practice game. */
  retreat(): void;
}

/** The ways out of a game. */
export function useExits(saved: SavedGame): Exits {
  const { host, navigation } = useAppContext();
  const { problem, attempt } = useAttempt();
  const { setup, result } = saved.game;
  const begin = (next: Setup, ghost?: Ghost): void =>
    attempt(
      () => startGame(host, next, ghost),
      (started) => navigation.go({ page: 'play', saved: started }),
    );
  const review = (): void =>
    attempt(
      () => saved.recording(),
      (recording) => navigation.open({ page: 'review', recording }),
    );

  return {
    menu: setup.mode === 'puzzle' ? puzzleExits(setup) : endingMenu(setup, result),
    problem,
    follow(id: string): void {
      const offer = setup.lesson && offersAfter(setup.lesson).find((candidate) => candidate.id === id);
      if (offer) begin(settleSetup(offer.mode, offer.requested, host.config, host.clock()));
      else if (id === 'lessons') navigation.open({ page: 'lessons' });
      else if (id === 'review') review();
      else if (id === 'title') navigation.go({ page: 'title' });
      else if (id === 'next-puzzle') begin(nextPuzzle(setup, host.clock()));
      else if (id === 'next') begin({ ...withNewSeed(setup), difficulty: (setup.difficulty ?? 0) + 1 });
      else if (id === 'same') begin(setup, saved.ghost);
      else begin(withNewSeed(setup));
    },
    retreat(): void {
      if (!saved.practice) saved.withdraw();
      if (!saved.practice && saved.game.count > 0) begin(setup, saved.ghost);
      else navigation.back();
    },
  };
}
