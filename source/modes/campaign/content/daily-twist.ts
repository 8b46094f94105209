import { dateIn } from '../../../clock.ts';
import { at } from '../../../engine/lists.ts';
import { DAILY_TWISTS } from './twists.ts';

/** The id of the daily twist for a seed that is a date, so that `--seed` can replay any day's run. */
export function twistOf(seed: string): string | null {
  const date = dateIn(seed);
  if (!date) return null;
  const [year = 0, month = 0, day = 0] = date;
  // Skip one twist after each pass through the list, so that a weekday does not always get the same twist.
  const days = year * 372 + month * 31 + day;
  return at(DAILY_TWISTS, (days + Math.floor(days / DAILY_TWISTS.length)) % DAILY_TWISTS.length).id;
}
