import type { GameEvent } from './mode.ts';
import type { Line } from './view.ts';

/**
 * An event of a past revision, in that revision's words. A retold event is made when a game is read, and is
 * never stored.
 */
export interface Retold extends GameEvent {
  readonly type: 'retold';
  readonly lines: readonly Line[];
}

export function isRetold(event: GameEvent): event is Retold {
  return event.type === 'retold';
}
