// The list of the lessons, and the ways on from a lesson's ending. The full screen and plain mode offer the same.
import type { RequestedOptions } from '../config/setup.ts';
import { BASIC_LESSONS, LESSON_COUNT, LESSON_HERO, type ModeId } from '../game-setup.ts';
import { heroName, lessonName, lessonSummary } from '../modes/start-options.ts';

/** An option that starts a game. */
export interface GameOffer {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  readonly mode: ModeId;
  readonly requested: RequestedOptions;
}

/** The run that the lessons lead into. */
export const FIRST_RUN: GameOffer = {
  id: 'run',
  label: 'Start a run',
  detail: `Play the campaign as the ${heroName(LESSON_HERO)}`,
  mode: 'campaign',
  requested: { hero: LESSON_HERO },
};

export const LESSONS_ADVICE = `The first ${BASIC_LESSONS} lessons are enough to start a run. Its tips teach the rest.`;

export interface LessonOffer extends GameOffer {
  readonly solved: boolean;
}

export function lessonOffers(solved: ReadonlySet<number>): LessonOffer[] {
  return Array.from({ length: LESSON_COUNT }, (_, index) => index + 1).map((lesson) => ({
    id: `lesson-${lesson}`,
    label: lessonName(lesson),
    detail: lessonSummary(lesson),
    mode: 'puzzle',
    requested: { lesson },
    solved: solved.has(lesson),
  }));
}

/** The games that can follow a lesson, the suggested one first. A run is suggested after the basic lessons, and after the last. */
export function offersAfter(lesson: number): GameOffer[] {
  if (lesson === LESSON_COUNT) return [FIRST_RUN];
  const next: GameOffer = {
    id: 'next-lesson',
    label: 'Next lesson',
    detail: lessonName(lesson + 1),
    mode: 'puzzle',
    requested: { lesson: lesson + 1 },
  };
  return lesson === BASIC_LESSONS ? [FIRST_RUN, next] : [next, FIRST_RUN];
}
