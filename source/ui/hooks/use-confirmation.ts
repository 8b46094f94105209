import { useState } from 'react';
import type { Game } from '../../engine/game.ts';
import { ABANDON } from '../../engine/mode.ts';
import { leaves, type View } from '../../engine/view.ts';
import { useKeys } from './use-keys.ts';

export interface Confirmation {
  /** What is being asked, if anything. */
  readonly question: string | undefined;
  /** Makes a choice, or asks first if it cannot be taken back. */
  choose(choice: string): void;
  dismiss(): void;
}

function questionAbout(
  { setup }: Game,
  { menu }: View,
  choice: string,
  practice: boolean,
): string | undefined {
  if (choice === ABANDON) return 'Abandon this run? It counts as a loss.';
  if (choice === 'solution' && setup.daily && !practice)
    return "See the solution? That gives up today's puzzle.";
  const options = leaves(menu);
  const chosen = options.find(({ id }) => id === choice);
  const avoidable = options.some(({ preview }) => preview && preview.fatal !== 'sure');
  if (setup.mode !== 'campaign' || chosen?.preview?.fatal !== 'sure' || !avoidable) return undefined;
  return `${chosen.label} is sure to kill you, and another move is not. Play it?`;
}

/** No slip ends a run. Only y answers yes, so a key that repeats just asks again. */
export function useConfirmation(
  game: Game,
  view: View,
  practice: boolean,
  commit: (choice: string) => void,
): Confirmation {
  const [asked, setAsked] = useState<{
    readonly view: View;
    readonly choice: string;
    readonly question: string;
  }>();
  const open = asked?.view === view ? asked : undefined;
  const dismiss = (): void => setAsked(undefined);
  useKeys(open ? { y: () => commit(open.choice), n: dismiss, escape: dismiss } : {});
  return {
    question: open?.question,
    dismiss,
    choose(choice: string): void {
      const question = questionAbout(game, view, choice, practice);
      if (question) setAsked({ view, choice, question });
      else commit(choice);
    },
  };
}
