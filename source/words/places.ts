// The words for where the hero is, and for what they have there.
import type { Progress } from '../engine/view.ts';

/** Such as "floor 3 of 21". */
export function progressText({ unit, number, total }: Progress): string {
  return `${unit} ${number} of ${total}`;
}

export function goldText(gold: number): string {
  return `${gold} gold`;
}
