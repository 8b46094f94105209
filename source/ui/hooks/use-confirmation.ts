import { useState } from 'react';
import { isFinish, leaves } from '../../engine/facts/menu.ts';
import { outcomesOfKind } from '../../engine/facts/preview.ts';
import type { Game } from '../../engine/game.ts';
import type { View } from '../../engine/view.ts';
import { confirmationFor, fatalMoveQuestion } from '../../report/confirmations.ts';
import { useAppContext } from './use-app-context.ts';
import { useKeys } from './use-keys.ts';

export interface Confirmation {
  /** The question that is waiting for a yes or no, if there is one. */
  readonly question: string | undefined;
  /** Makes a choice, or asks first if it cannot be taken back. */
  choose(choice: string): void;
  dismiss(): void;
}

/** The question before a guess that has failed already. Plain mode does not ask it, as the classics' lines are frozen. */
function wasteQuestion({ menu }: View, choice: string): string | undefined {
  const option = leaves(menu).find(({ id, spent }) => id === choice && spent);
  return option && `${option.label} has failed already, and is sure to fail again. Play it?`;
}

/** The question before a Swap that would move nobody. Swap's key plays it at once, so its preview may not have been seen. */
function failingSwapQuestion({ menu }: View, choice: string): string | undefined {
  const swap = choice === 'swap' ? leaves(menu).find(({ id }) => id === choice) : undefined;
  const [held] = outcomesOfKind(swap?.outcomes ?? [], 'stays-put');
  return held && `Swap would not move ${held.who}. Play it anyway?`;
}

/** Asks before a choice that cannot be taken back. Only `y` means yes, so a key that repeats just asks again. */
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
  const { touch } = useAppContext().terminal.abilities;
  const dismiss = (): void => setAsked(undefined);
  useKeys(open ? { y: () => commit(open.choice), n: dismiss, escape: dismiss } : {});
  return {
    question: open?.question,
    dismiss,
    choose(choice: string): void {
      // Finish has no row that a first tap could preview, so a finger is asked instead.
      const finishes = touch && view.menu?.options.some((option) => option.id === choice && isFinish(option));
      // A finger slips more easily than a key, so it is asked about a fatal move in every kind of game.
      const fatal = touch ? fatalMoveQuestion(view, choice) : undefined;
      const question = finishes
        ? 'Finish this fight now, unhurt?'
        : (wasteQuestion(view, choice) ??
          failingSwapQuestion(view, choice) ??
          fatal ??
          confirmationFor(game, view, choice, practice));
      if (question) setAsked({ view, choice, question });
      else commit(choice);
    },
  };
}
