import { knownAfter, linesOf } from '../engine/game.ts';
import type { Recording } from '../engine/recording.ts';
import type { View } from '../engine/view.ts';
import { MODES } from '../modes/index.ts';
import { routeTo } from '../report/options.ts';
import { eventLines, menuLines, promptText } from './wording.ts';

function answerLines({ menu: top, tip }: View, choice: string): string[] {
  const route = routeTo(top, choice);
  // Rules that have changed since may no longer offer the choice.
  if (route.length === 0) return [`Chosen: ${choice}`];
  return route.flatMap((option, depth) => {
    const menu = depth === 0 ? top : route[depth - 1]?.submenu;
    if (!menu) return [];
    return [
      ...menuLines(menu, depth === 0 ? tip : undefined),
      `${promptText(menu)}${menu.options.indexOf(option) + 1}`,
    ];
  });
}

/** A stored game as plain mode would have shown it. */
export function transcript({ setup, turns }: Recording): string[] {
  const mode = MODES[setup.mode];
  return turns.flatMap((turn, index) => {
    const previous = turns[index - 1];
    const answers = previous && turn.choice ? answerLines(mode.view(knownAfter(previous)), turn.choice) : [];
    return [...answers, ...eventLines(linesOf(mode, turn.beats), index === 0)];
  });
}
