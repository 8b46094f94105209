// Games on one seed have the same dice, so to play or watch one is to see what lies ahead in the others.
import { Refusal } from '../engine/refusal.ts';
import { attemptSoon, type Soon, whenReady } from '../engine/soon.ts';
import { type Setup, USUAL_PUZZLE_TURNS } from '../game-setup.ts';
import { originOf } from '../records/copies.ts';
import type { Summary } from '../records/summary.ts';
import type { Header } from './journal/format.ts';
import { amendmentLine } from './journal/writer.ts';
import type { Store } from './store.ts';

/** The player's unfinished games that have the same dice as `setup`. Lessons are left out, as they are for learning. */
export function unfinishedOnSeed(store: Store, setup: Setup): Summary[] {
  if (setup.lesson !== undefined) return [];
  const { turns = USUAL_PUZZLE_TURNS } = setup;
  return store
    .list(setup.mode === 'puzzle' ? 'puzzles' : 'unfinished')
    .games.filter(({ result, lesson }) => result === 'unfinished' && lesson === undefined)
    .filter(
      ({ mode, seed, dice, length = USUAL_PUZZLE_TURNS }) =>
        mode === setup.mode && seed === setup.seed && dice === setup.dice && length === turns,
    );
}

/** Whether a game still counts as played without help. */
export function isUnaided({ practice, coached }: Summary): boolean {
  return !practice && !coached;
}

/** Whether a stored game is the one that has this header, or a copy of it. */
export function isCopyOf({ id, started, setup }: Header, game: Summary): boolean {
  return originOf(game) === originOf({ firstId: id, started, seed: setup.seed });
}

/** Marks a game that this process does not have open. The mark is an amendment, so no turn is written. */
export function storeHelpMark(store: Store, id: string): Soon<void> {
  return whenReady(
    attemptSoon(() => store.claim(id)),
    (claimed) => {
      if (claimed instanceof Refusal) {
        if (!store.leaveHelpNote) throw claimed;
        return store.leaveHelpNote(id);
      }
      const { save, journal } = claimed;
      const { setup, last } = journal;
      const { result } = last.standing;
      // Another window may have finished the game since it was listed.
      if (result) return save.release();
      const mark = setup.mode === 'puzzle' ? { practice: true } : { coached: true };
      // The line keeps the time of the last turn, or the game would jump to the top of Continue.
      save.add(amendmentLine(last, new Date(last.at), { ...last, ...mark }));
      const flushed = attemptSoon(() => save.flush({ setup, result }));
      save.release();
      return whenReady(flushed, (outcome) => {
        if (outcome instanceof Refusal) throw outcome;
      });
    },
  );
}
