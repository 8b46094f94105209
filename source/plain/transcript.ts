import { knownAfter, linesOf } from '../engine/game.ts';
import type { Recording } from '../engine/recording.ts';
import type { Menu, View } from '../engine/view.ts';
import { MODES } from '../modes/index.ts';
import { digitsFor, routeTo } from '../report/options.ts';
import { eventLines, menuLines, promptText } from './wording.ts';

function answerLines(menu: Menu | undefined, tip: View['tip'], choice: string): string[] {
  const [option] = routeTo(menu, choice);
  // Rules that have changed since may no longer offer the choice.
  if (!menu || !option) return [`Chosen: ${choice}`];
  return [
    ...menuLines(menu, tip),
    promptText(menu) + digitsFor(menu, choice)[0],
    ...(option.submenu ? answerLines(option.submenu, undefined, choice) : []),
  ];
}

/** A stored game as plain mode would have shown it. */
export function transcript({ setup, turns }: Recording): string[] {
  const mode = MODES[setup.mode];
  return turns.flatMap((turn, index) => {
    const previous = turns[index - 1];
    const asked = previous && mode.view(knownAfter(previous));
    const answers = asked && turn.choice ? answerLines(asked.menu, asked.tip, turn.choice) : [];
    return [...answers, ...eventLines(linesOf(mode, turn.beats), index === 0)];
  });
}
