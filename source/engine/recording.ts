import type { Setup } from '../game-setup.ts';
import type { Turn } from './game.ts';

/** A whole game so far, for replays and reviews. */
export interface Recording {
  readonly id: string;
  readonly setup: Setup;
  /** The revision of the rules that it began under. */
  readonly revision: number;
  readonly turns: readonly Turn[];
}
