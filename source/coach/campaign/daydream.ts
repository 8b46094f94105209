import type { Dice } from '../../engine/dice.ts';

/**
 * The planner's own dice. Each choice is tried against the same numbered dreams, so that luck
 * cancels out between them and the same position always gets the same advice.
 */
export class Daydream {
  private state = 0;

  readonly dice: Dice = (min, max) => {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (max - min + 1));
  };

  /** Jumps to the rolls of one beat of one dream, however many the beats before it used. */
  turnTo(dream: number, beat: number): void {
    this.state = Math.imul(dream + 1, 0x2c1b3c6d) ^ Math.imul(beat + 1, 0x297a2d39);
  }
}
