import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, Refusal } from '../engine/refusal.ts';
import { LESSON_COUNT, PUZZLE_TURNS, type Setup, USUAL_PUZZLE_TURNS } from '../game-setup.ts';
import { POINTS } from '../modes/puzzle/index.ts';
import { latestFirst } from './clock.ts';
import { ALL_SHELVES, filesOn, idOf, type Shelf } from './folders.ts';
import { SavedGame } from './saved-game.ts';
import { type Summary, summarise } from './summary.ts';

/** The length follows at least this many of the latest puzzles. */
const RECENT = 12;
/** With no hint and few tries, a puzzle was easy. Two of those in a row earn a longer one. */
const EASY = POINTS.full - 2 * POINTS.perTry;
const EASY_IN_A_ROW = 2;
const HARD = POINTS.full / 3;
const DAY_MS = 86_400_000;

/** The latest first. The history names the files that cannot be read. */
function read(files: readonly string[]): Summary[] {
  const games = files.flatMap((file) => {
    const game = attempt(() => summarise(file, 'quick'));
    return game instanceof Refusal || game.mode !== 'puzzle' ? [] : game;
  });
  return latestFirst(games, ({ played }) => played);
}

/** An id starts with its day, so this opens only the last days' files, however many there are. */
function recent(home: string, shelf: Shelf): Summary[] {
  const files = filesOn(home, shelf);
  const dayOf = (file: string): string => /^\d{6}/.exec(idOf(file) ?? '')?.[0] ?? '';
  const since = files.map(dayOf).sort().at(-RECENT) ?? '';
  return read(files.filter((file) => dayOf(file) >= since));
}

/** Of the puzzles that share a seed and a length, only the first to be finished says anything of the player. */
export function firstFinishes(puzzles: readonly Summary[]): Summary[] {
  const finished = puzzles.filter(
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

export interface DailyRecord {
  /** Today's puzzle as it was first finished, or else as it was left. */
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
  return { today: byDay.get(today) ?? dailies.find(({ seed }) => seed === today), streak };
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

/** For a pipe, whose games never touch the player's data. */
export const NO_PROGRESS: PuzzleProgress = {
  streak: 0,
  length: USUAL_PUZZLE_TURNS,
  lessonsSolved: 0,
  lesson: 1,
  newcomer: false,
};

export function puzzleProgress(home: string, today: string): PuzzleProgress {
  const solved = lessonsSolved(read(filesOn(home, 'lessons')));
  const lessons = Array.from({ length: LESSON_COUNT }, (_, index) => index + 1);
  return {
    ...dailyRecord(read(filesOn(home, 'daily-puzzles')), today),
    length: suitedLength(recent(home, 'puzzles')),
    lessonsSolved: solved.size,
    lesson: lessons.find((lesson) => !solved.has(lesson)) ?? 1,
    newcomer:
      solved.size < LESSON_COUNT &&
      ALL_SHELVES.every((shelf) => shelf === 'lessons' || !existsSync(join(home, shelf))),
  };
}

/** A day has one try at its puzzle: one that was left goes on, and one that is over is played as any seed is. */
function startDaily(home: string, setup: Setup): SavedGame {
  const { today, streak } = dailyRecord(read(filesOn(home, 'daily-puzzles')), setup.seed);
  if (!today) return SavedGame.begin(home, { ...setup, streak });
  if (today.result !== 'unfinished')
    return SavedGame.begin(home, { ...setup, daily: undefined, streak: undefined });
  return SavedGame.resume(home, today.id);
}

/** Begins any game, and settles what a puzzle takes from the player's record. */
export function startGame(home: string, setup: Setup): SavedGame {
  if (setup.mode !== 'puzzle' || setup.lesson !== undefined) return SavedGame.begin(home, setup);
  if (setup.daily) return startDaily(home, setup);
  if (setup.turns !== undefined) return SavedGame.begin(home, setup);
  return SavedGame.begin(home, { ...setup, turns: suitedLength(recent(home, 'puzzles')), suited: true });
}
