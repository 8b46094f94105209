import { leaves } from '../engine/facts/menu.ts';
import type { Game } from '../engine/game.ts';
import { ABANDON } from '../engine/mode.ts';
import type { View } from '../engine/view.ts';

/** The question before a move that is sure to kill the hero, if another move is not. */
export function fatalMoveQuestion({ menu }: View, choice: string): string | undefined {
  const options = leaves(menu);
  const chosen = options.find(({ id }) => id === choice);
  const avoidable = options.some(({ preview }) => preview && preview.fatal !== 'sure');
  if (chosen?.preview?.fatal !== 'sure' || !avoidable) return undefined;
  return `${chosen.label} is sure to kill you, and another move is not. Play it?`;
}

/** The question to ask before a choice that ends or spends something for good. Most choices need none. */
export function confirmationFor(
  { setup }: Game,
  view: View,
  choice: string,
  practice: boolean,
): string | undefined {
  const onlyGo = setup.daily && !practice;
  if (choice === ABANDON) return 'Abandon this run? It counts as a loss.';
  if (choice === 'solution') {
    if (onlyGo) return "See the solution? That gives up today's puzzle.";
    return `See the solution? That ends the ${setup.lesson === undefined ? 'puzzle' : 'lesson'} unsolved.`;
  }
  if (choice === 'hint' && onlyGo) return "Take a hint? Each new hint lowers today's score.";
  return setup.mode === 'campaign' ? fatalMoveQuestion(view, choice) : undefined;
}
