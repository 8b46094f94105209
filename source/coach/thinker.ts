import type { Recording } from '../engine/game.ts';
import type { Advice } from './advice.ts';
import type { Question } from './question.ts';
import type { Review } from './review.ts';

/** Stops the thinking, and the answer never comes. */
export type Cancel = () => void;

/** The coach as screens see it: it answers later, and holds nothing up. */
export interface Thinker {
  advise(question: Question, answer: (advice: Advice) => void): Cancel;
  review(recording: Recording, answer: (review: Review) => void): Cancel;
}
