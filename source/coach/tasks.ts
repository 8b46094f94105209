// What passes between a thinker and its thread, whether Node's or a browser's.
import type { Recording } from '../engine/game.ts';
import type { Question } from './question.ts';
import type { Cancel, Thinker } from './thinker.ts';

export type Task = { readonly question: Question } | { readonly recording: Recording };

/**
 * Makes a thinker that hands its tasks to `think`. A recording is cut down to the fields that a review needs.
 */
export function thinkerOver(
  think: <Answer>(task: Task, deliver: (answer: Answer) => void) => Cancel,
): Thinker {
  return {
    advise: (question, answer) => think({ question }, answer),
    review: ({ id, setup, revision, turns }, answer) =>
      think({ recording: { id, setup, revision, turns } }, answer),
  };
}
