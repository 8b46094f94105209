import type { Menu } from '../engine/facts/menu.ts';
import { type Beat, linesOf } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { View } from '../engine/view.ts';
import { askingLines } from './menu-lines.ts';
import { eventLines } from './wording.ts';

/**
 * A teller decides how much of a game is said without being asked for: everything, or only changes under
 * `--brief`.
 */
export interface Teller {
  /** The lines that say what has just happened. `opening` is true if nothing has been said before them. */
  happened(beats: readonly Beat[], opening: boolean): string[];
  /** All that comes before the prompt of a view's menu, or of one of its submenus. */
  asks(view: View, menu: Menu): string[];
  /** The question that a menu ends on. */
  prompt(menu: Menu): string;
  /** Returns any lines that `happened` held back for the next menu, and forgets them. */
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
