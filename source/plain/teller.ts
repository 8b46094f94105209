import type { Menu } from '../engine/facts/menu.ts';
import { type Beat, linesOf } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { View } from '../engine/view.ts';
import { askingLines } from './menu-lines.ts';
import { eventLines } from './wording.ts';

/** Decides how much of a game is said unasked. */
export interface Teller {
  /** What has just happened. `opening` is set when nothing was said before it. */
  happened(beats: readonly Beat[], opening: boolean): string[];
  /** All that comes before the prompt of a view's menu, or of one of its submenus. */
  asks(view: View, menu: Menu): string[];
  /** The question that a menu ends on. */
  prompt(menu: Menu): string;
  /** Whatever has happened but was kept for the next menu. */
  untold(): string[];
}

export function fullTeller(mode: Mode): Teller {
  return {
    happened: (beats, opening) => eventLines(linesOf(mode, beats), opening),
    asks: askingLines,
    prompt: ({ prompt }) => prompt,
    untold: () => [],
  };
}
