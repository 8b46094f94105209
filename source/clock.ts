/** The time, which only the wiring takes from the machine. */
export type Clock = () => Date;

/** The UTC date as a number, such as 20270131. */
export function dailySeed(now: Date): string {
  return now.toISOString().slice(0, 10).replaceAll('-', '');
}

/** The year, the month and the day, if a seed is some day's. */
export function dateIn(seed: string): number[] | undefined {
  return /^(2\d{3})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.exec(seed)?.slice(1).map(Number);
}
