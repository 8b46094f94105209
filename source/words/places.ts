// The words for where the hero is, for what they have there, and for a monster's place in the queue.
import type { Progress } from '../engine/view.ts';

/** Such as "floor 3 of 21". */
export function progressText({ unit, number, total }: Progress): string {
  return `${unit} ${number} of ${total}`;
}

const QUEUE_PLACES: readonly string[] = ['front', '2nd', '3rd', '4th'];

/** The name of a place in the queue, counted from 0. A place that is out of sight has no name. */
export function placeName(place: number): string | undefined {
  return QUEUE_PLACES[place];
}

export function goldText(gold: number): string {
  return `${gold} gold`;
}
