import { dailySeed, dayEnd, timeLeft } from '../clock.ts';
import { puzzleDeadline } from '../records/puzzles.ts';
import { counted } from '../text/figures.ts';

/** The time until a deadline, such as `5 hours left`. */
export function timeLeftText(deadline: number, now: Date): string {
  const { count, unit } = timeLeft(deadline, now);
  return `${count === 0 ? 'under a minute' : counted(count, unit)} left`;
}

/** The time until today's dailies give way to tomorrow's. */
export function dayLeftText(now: Date): string {
  return timeLeftText(dayEnd(dailySeed(now)), now);
}

/** How long a daily puzzle that is under way can still be finished for the record. */
export function puzzleDeadlineLine(seed: string, now: Date): string {
  if (now.getTime() < dayEnd(seed))
    return `Today's puzzle: ${dayLeftText(now)}, and an hour more to finish it.`;
  if (now.getTime() >= puzzleDeadline(seed)) return "This puzzle's day is over, so it counts as practice.";
  return `The day is over: ${timeLeftText(puzzleDeadline(seed), now)} to finish this puzzle.`;
}
