import type { Recording } from '../engine/game.ts';
import type { Advice } from './advice.ts';
import type { Question } from './question.ts';
import type { Review } from './review.ts';

/** Cancels a request to the coach, so that its answer is never delivered. */
export type Cancel = () => void;

/** The coach as screens use it. Answers come later through a callback, so that the screen never waits. */
export interface Thinker {
  advise(question: Question, answer: (advice: Advice) => void): Cancel;
  review(recording: Recording, answer: (review: Review) => void): Cancel;
}
