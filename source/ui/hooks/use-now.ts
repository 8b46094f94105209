import { useEffect, useReducer } from 'react';
import { dailySeed, dayEnd, untilTimeLeftChanges } from '../../clock.ts';
import { useAppContext } from './use-app-context.ts';

/**
 * The time, for a page that shows the date or the time left until a deadline. One timer redraws the page
 * when that text next changes, so an idle page uses no CPU. With no deadline there is no timer.
 */
export function useNow(
  deadlineAt: (now: Date) => number | undefined = (now) => dayEnd(dailySeed(now)),
): Date {
  // The clock is read at every drawing, because a timer stands still while the machine sleeps.
  const now = useAppContext().host.clock();
  const [drawings, redraw] = useReducer((count: number) => count + 1, 0);
  const deadline = deadlineAt(now);
  const changeAt = deadline === undefined ? undefined : now.getTime() + untilTimeLeftChanges(deadline, now);
  // `drawings` is a dependency so that a timer which fired a moment early is set again.
  useEffect(() => {
    if (changeAt === undefined) return undefined;
    const timer = setTimeout(redraw, changeAt - now.getTime());
    return (): void => clearTimeout(timer);
  }, [changeAt, drawings]);
  return now;
}
