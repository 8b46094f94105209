import { dateIn } from '../clock.ts';
import { LESSON_COUNT, PUZZLE_TURNS, type Setup, USUAL_PUZZLE_TURNS } from '../game-setup.ts';
import { POINTS } from '../modes/puzzle/index.ts';
import { furthestCopies } from './copies.ts';
import type { Summary } from './summary.ts';

/** With no hint and few tries, a puzzle was easy. Two of those in a row earn a longer one. */
const EASY = POINTS.full - 2 * POINTS.perTry;
const EASY_IN_A_ROW = 2;
const HARD = POINTS.full / 3;
const DAY_MS = 86_400_000;

/** Of the puzzles that share a seed and a length, only the first to be finished says anything of the player. */
export function firstFinishes(puzzles: readonly Summary[]): Summary[] {
  const finished = furthestCopies(puzzles).filter(
    ({ mode, result, lesson, practice }) =>
      mode === 'puzzle' && result !== 'unfinished' && !lesson && !practice,
  );
  // Of those that share a key, a map keeps the last, which here is the earliest.
  const firsts = new Set(new Map(finished.map((game) => [`${game.seed} ${game.length}`, game])).values());
  return finished.filter((game) => firsts.has(game));
}

/** The next puzzle's length, from `puzzles` that come latest first. */
export function suitedLength(puzzles: readonly Summary[]): number {
  const results = firstFinishes(puzzles.filter(({ daily }) => !daily));
  const [last] = results;
  if (!last) return PUZZLE_TURNS.min;
  const { length = PUZZLE_TURNS.min } = last;
  if (last.score < HARD) return Math.max(PUZZLE_TURNS.min, length - 1);
  const easy = results.slice(0, EASY_IN_A_ROW).filter((game) => game.length === length && game.score >= EASY);
  return easy.length === EASY_IN_A_ROW ? Math.min(PUZZLE_TURNS.max, length + 1) : length;
}

function dayBefore(seed: string): string {
  const day = Date.parse(seed.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
  return new Date(day - DAY_MS).toISOString().slice(0, 10).replaceAll('-', '');
}

/** Whether a puzzle is some day's, however it was opened. */
export function isDayPuzzle({ mode, seed, turns }: Pick<Setup, 'mode' | 'seed' | 'turns'>): boolean {
  return mode === 'puzzle' && turns === USUAL_PUZZLE_TURNS && dateIn(seed) !== undefined;
}

/** The games in which a day's puzzle has been played at all, practice included. */
export function goesAt(games: readonly Summary[], day: string): Summary[] {
  return games.filter(
    ({ mode, seed, length, turns }) =>
      seed === day && turns > 0 && isDayPuzzle({ mode, seed, turns: length }),
  );
}

export interface DailyRecord {
  /** Today's puzzle as it was first finished, or else as it was left, even if that does not count. */
  readonly today?: Summary;
  /** The days in a row that were solved, up to today. Today does not break it until it is given up. */
  readonly streak: number;
}

/** `today` is the daily seed. */
export function dailyRecord(puzzles: readonly Summary[], today: string): DailyRecord {
  const dailies = puzzles.filter(({ mode, daily }) => mode === 'puzzle' && daily);
  const byDay = new Map(firstFinishes(dailies).map((game) => [game.seed, game]));
  let streak = 0;
  for (
    let day = byDay.has(today) ? today : dayBefore(today);
    byDay.get(day)?.result === 'won';
    day = dayBefore(day)
  )
    streak++;
  return {
    today: byDay.get(today) ?? dailies.find(({ seed }) => seed === today) ?? goesAt(puzzles, today).at(-1),
    streak,
  };
}

export function lessonsSolved(puzzles: readonly Summary[]): Set<number> {
  return new Set(
    puzzles.flatMap(({ lesson, result, practice }) =>
      lesson && result === 'won' && !practice ? lesson : [],
    ),
  );
}

/** What the title says of the player's puzzles. */
export interface PuzzleProgress extends DailyRecord {
  readonly length: number;
  readonly lessonsSolved: number;
  /** The first that is not solved, and after the last the first again. */
  readonly lesson: number;
  /** Nothing but lessons has been played here, and some are left. */
  readonly newcomer: boolean;
}

/** `games` come latest first, and `others` says whether there are more, none of which is a lesson. */
export function puzzleProgress(games: readonly Summary[], others: boolean, today: string): PuzzleProgress {
  const solved = lessonsSolved(games);
  const lessons = Array.from({ length: LESSON_COUNT }, (_, index) => index + 1);
  return {
    ...dailyRecord(games, today),
    length: suitedLength(games),
    lessonsSolved: solved.size,
    lesson: lessons.find((lesson) => !solved.has(lesson)) ?? 1,
    newcomer: solved.size < LESSON_COUNT && !others && games.every(({ lesson }) => lesson),
  };
}

/** For a pipe, whose games never touch the player's data. */
export const NO_PROGRESS: PuzzleProgress = {
  ...puzzleProgress([], true, '20000101'),
  length: USUAL_PUZZLE_TURNS,
};
