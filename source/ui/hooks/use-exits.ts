import { nextPuzzle, withNewSeed } from '../../config/setup.ts';
import type { Menu } from '../../engine/facts/menu.ts';
import { at } from '../../engine/lists.ts';
import type { Result } from '../../engine/mode.ts';
import { LESSON_COUNT, MAX_DIFFICULTY, type Setup } from '../../game-setup.ts';
import { DIFFICULTIES } from '../../modes/campaign/content/difficulties.ts';
import { lessonOf } from '../../modes/puzzle/lessons.ts';
import type { Ghost } from '../../records/ghost.ts';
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
 * The menu of an ending. A won campaign also offers the next difficulty, last, so that the other options keep
 * their digits.
 */
export function endingMenu({ mode, difficulty = 0 }: Setup, result: Result | undefined): Menu {
  if (mode !== 'campaign' || result !== 'won' || difficulty >= MAX_DIFFICULTY) return ENDING_MENU;
  const { name, text } = at(DIFFICULTIES, difficulty + 1);
  const next = { id: 'next', label: `Go on to difficulty ${difficulty + 1}`, detail: name, rule: text };
  return { ...ENDING_MENU, options: [...ENDING_MENU.options, next] };
}

function puzzleExits({ lesson }: Setup): Menu {
  const next =
    lesson && lesson < LESSON_COUNT
      ? { label: 'Next lesson', detail: lessonOf(lesson + 1).name }
      : { label: lesson ? 'Go on to the puzzles' : 'Next puzzle' };
  const options = [
    { id: 'next-puzzle', ...next },
    { id: 'same', label: `Play this ${lesson ? 'lesson' : 'puzzle'} again` },
    {
      id: 'title',
      label: 'Back to the title',
      detail: lesson === LESSON_COUNT ? 'you are ready for the campaign' : '',
    },
  ];
  return { ...ENDING_MENU, options };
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
  const { setup } = saved.game;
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
    menu: setup.mode === 'puzzle' ? puzzleExits(setup) : endingMenu(setup, saved.game.result),
    problem,
    follow(id: string): void {
      if (id === 'review') review();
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
