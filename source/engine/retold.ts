import type { GameEvent } from './mode.ts';
import type { Line } from './view.ts';

/** An event of a past revision, in the words that it had then. It is made on reading, and never stored. */
export interface Retold extends GameEvent {
  readonly type: 'retold';
  readonly lines: readonly Line[];
}

export function isRetold(event: GameEvent): event is Retold {
  return event.type === 'retold';
}
