import { dailySeed } from '../clock.ts';
import { LESSON_COUNT } from '../game-setup.ts';
import {
  type DailyRecord,
  dailyRecord,
  firstFinishes,
  lessonsSolved,
  PUZZLES_LISTED,
} from '../records/puzzles.ts';
import type { Summary } from '../records/summary.ts';
import { counted } from '../text/figures.ts';

const TODAY = { won: 'solved', lost: 'not solved', unfinished: 'begun' } as const;

/** The games that the history lists: all but the older puzzles. `games` come latest first. */
export function listedGames(games: readonly Summary[]): Summary[] {
  let puzzles = 0;
  return games.filter(({ mode }) => mode !== 'puzzle' || ++puzzles <= PUZZLES_LISTED);
}

export function dailyPuzzleText({ today, streak }: DailyRecord): string {
  const state = today ? (today.daily ? TODAY[today.result] : 'seen, so it does not count') : 'not played yet';
  return streak > 0 ? `${state}, streak ${streak}` : state;
}

/** The player's record at puzzles and lessons. A player who has tried none gets no lines. */
export function puzzleLines(games: readonly Summary[], now: Date, hasCommand = true): string[] {
  const puzzles = games.filter(({ mode }) => mode === 'puzzle');
  if (puzzles.length === 0) return [];
  const finished = firstFinishes(puzzles);
  const solved = finished.filter(({ result }) => result === 'won');
  const longest = solved.reduce((most, { length = 0 }) => Math.max(most, length), 0);
  const best = longest > 0 ? `, the longest of ${counted(longest, 'turn')}` : '';
  return [
    `Today's puzzle: ${dailyPuzzleText(dailyRecord(puzzles, dailySeed(now)))}`,
    `Puzzles: ${solved.length} of ${finished.length} solved${best}. Lessons: ${lessonsSolved(puzzles).size} of ${LESSON_COUNT}.`,
    ...(puzzles.length > PUZZLES_LISTED
      ? [
          `Of ${puzzles.length} puzzles and lessons, the latest ${PUZZLES_LISTED} are listed.${hasCommand ? ' history --json lists them all.' : ''}`,
        ]
      : []),
  ];
}
