import { DAY_MS, dailySeed, dateIn, dayEnd, HOUR_MS } from '../clock.ts';
import { LESSON_COUNT, PUZZLE_POINTS, PUZZLE_TURNS, type Setup, USUAL_PUZZLE_TURNS } from '../game-setup.ts';
import { furthestCopies } from './copies.ts';
import type { Summary } from './summary.ts';

/** The least score of a puzzle that was easy for the player. Two easy puzzles in a row earn a longer one. */
const EASY = PUZZLE_POINTS.full - 2 * PUZZLE_POINTS.perTry;
const EASY_IN_A_ROW = 2;
/** A score below this makes the next puzzle shorter. */
const HARD = PUZZLE_POINTS.full / 3;

/** A run takes half an hour and a puzzle a minute, so the history and Continue list only this many of the latest puzzles. */
export const PUZZLES_LISTED = 3;

/** The first finish of each puzzle. A later game on the same seed and length says nothing of the player's skill. */
export function firstFinishes(puzzles: readonly Summary[]): Summary[] {
  const finished = furthestCopies(puzzles).filter(
    ({ mode, result, lesson, practice }) =>
      mode === 'puzzle' && result !== 'unfinished' && !lesson && !practice,
  );
  // A map keeps the last game that is given for a key. The list is latest first, so the earliest game is kept.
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
  return dailySeed(new Date(dayEnd(seed) - 2 * DAY_MS));
}

/** A daily puzzle that was begun on its day counts until this time, an hour after the day has ended. */
export function puzzleDeadline(seed: string): number {
  return dayEnd(seed) + HOUR_MS;
}

/** Whether a puzzle is the daily puzzle of some date, even if it was opened by its seed. */
export function isDayPuzzle({ mode, seed, turns }: Pick<Setup, 'mode' | 'seed' | 'turns'>): boolean {
  return mode === 'puzzle' && turns === USUAL_PUZZLE_TURNS && dateIn(seed) !== undefined;
}

/** The games in which a day's puzzle has been played or seen. A practice game counts even with no move. */
export function goesAt(games: readonly Summary[], day: string): Summary[] {
  return games.filter(
    ({ mode, seed, length, turns, practice }) =>
      seed === day && (turns > 0 || practice) && isDayPuzzle({ mode, seed, turns: length }),
  );
}

export interface DailyRecord {
  /** Today's puzzle as it was first finished, or else as it was left, even if that does not count. */
  readonly today?: Summary;
  /** The days in a row that were solved, up to today. Today's puzzle breaks the streak only once it is given up. */
  readonly streak: number;
}

/** How the player stands with the daily puzzle. `today` is today's daily seed. */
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
  /** The numbers of the lessons that have been solved. */
  readonly solved: ReadonlySet<number>;
  /** The lesson to offer: the first unsolved lesson, or lesson 1 once all are solved. */
  readonly lesson: number;
  /** True if the player has played nothing but lessons. */
  readonly newcomer: boolean;
}

/**
 * Works out the player's progress from `games`, which come latest first. `others` is true if the store also holds
 * games that were not listed, which are never lessons.
 */
export function puzzleProgress(games: readonly Summary[], others: boolean, today: string): PuzzleProgress {
  const solved = lessonsSolved(games);
  const lessons = Array.from({ length: LESSON_COUNT }, (_, index) => index + 1);
  return {
    ...dailyRecord(games, today),
    length: suitedLength(games),
    solved,
    lesson: lessons.find((lesson) => !solved.has(lesson)) ?? 1,
    newcomer: !others && games.every(({ lesson }) => lesson),
  };
}

/** The progress that a piped title goes by, since a pipe's games never touch the player's data. */
export const NO_PROGRESS: PuzzleProgress = {
  ...puzzleProgress([], true, '20000101'),
  length: USUAL_PUZZLE_TURNS,
};
