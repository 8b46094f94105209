/** A seeded source of rolls. One roll may take several raw draws, so saves count the draws. */
export interface Generator {
  /** Takes one raw draw. */
  draw(): number;
  /** Makes a number from 0 to `count - 1` out of raw draws. */
  below(count: number, draw: () => number): number;
}
