import { useLayoutEffect } from 'react';
import type { View } from '../../engine/view.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { commandName } from '../../text/command-name.ts';
import { useLive } from './use-live.ts';

/**
 * Leaves lines in the terminal for after the game has closed. They outlast the page, until
 * another speaks on the same topic. Text from outside must have been made printable.
 */
export function useParting(topic: string, lines: () => readonly string[]): void {
  const parting = useLive()?.parting;
  useLayoutEffect(() => parting?.say(topic, lines));
}

function savedLine({ id, game, untried }: SavedGame): string {
  if (game.result) return `Game saved. Watch it again with: ${commandName()} replay ${id}`;
  if (untried || (game.count === 0 && game.view.uncommitted))
    return 'Nothing was chosen yet, so there is no game to save.';
  return `Game saved. Go on with: ${commandName()} continue ${id}`;
}

/** Keeps a result to share. The latest of each kind stays, so a puzzle does not hush the day's. */
export function useShareLine({ game, practice }: SavedGame, view: View): void {
  const { mode, daily } = game.setup;
  const share = view.screen === 'ending' && !practice ? view.share : undefined;
  useParting(share ? `share ${mode} ${daily ?? false}` : 'no share', () => (share ? [share] : []));
}

/** Says on leaving whether the game is saved. A later game does not hush one that was not. */
export function useSaveReport(saved: SavedGame): void {
  useParting(`unsaved ${saved.id}`, () => (saved.warning ? [saved.warning] : []));
  useParting('saved', () => (saved.warning ? [] : [savedLine(saved)]));
}
