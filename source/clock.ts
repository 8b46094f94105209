/**
 * Gives the current time. The clock is passed in from the entry points, so that no other code reads the
 * system's.
 */
export type Clock = () => Date;

/** The UTC date as a number, such as 20270131. */
export function dailySeed(now: Date): string {
  return now.toISOString().slice(0, 10).replaceAll('-', '');
}

/** The year, month and day that a daily seed stands for, or undefined if the seed is not a date. */
export function dateIn(seed: string): number[] | undefined {
  return /^(2\d{3})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.exec(seed)?.slice(1).map(Number);
}

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The midnight, in UTC, that ends the day of a daily seed. */
export function dayEnd(seed: string): number {
  const [year = 0, month = 1, day = 1] = dateIn(seed) ?? [];
  return Date.UTC(year, month - 1, day) + DAY_MS;
}

/** The time until a deadline, as it is shown: in whole hours, and in minutes through the last hour. */
export interface TimeLeft {
  readonly count: number;
  readonly unit: 'hour' | 'minute';
}

/** The count is rounded down, so that nobody is promised time that they do not have. */
export function timeLeft(deadline: number, now: Date): TimeLeft {
  const left = Math.max(0, deadline - now.getTime() - 1);
  return left < HOUR_MS
    ? { count: Math.floor(left / MINUTE_MS), unit: 'minute' }
    : { count: Math.floor(left / HOUR_MS), unit: 'hour' };
}

/** How many milliseconds `timeLeft` stays as it is, for a deadline that falls on the hour. */
export function untilTimeLeftChanges(deadline: number, now: Date): number {
  const step = timeLeft(deadline, now).unit === 'hour' ? HOUR_MS : MINUTE_MS;
  return step - (now.getTime() % step);
}
