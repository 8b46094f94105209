import { useLayoutEffect } from 'react';
import type { View } from '../../engine/view.ts';
import { gamesToContinue } from '../../records/unfinished.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import type { Host } from '../host.ts';
import { useAppContext } from './use-app-context.ts';

/**
 * Leaves lines in the terminal for after the game has closed. They outlast the page, until
 * another speaks on the same topic. Text from outside must have been made printable.
 */
export function useParting(topic: string, lines: () => readonly string[]): void {
  const { terminal } = useAppContext();
  useLayoutEffect(() => terminal.sayOnParting(topic, lines));
}

function savedLine({ id, game, kept }: SavedGame, { store, command }: Host): string {
  if (game.result) return `Game saved. Watch it again with: ${command} replay ${id}`;
  if (kept) return `Game saved. Go on with: ${command} continue ${id}`;
  const earlier = gamesToContinue(store.list('title').games).length > 0;
  return earlier
    ? `Your unfinished game is still saved. Go on with: ${command} continue`
    : 'Nothing was chosen in the last game, so there is nothing new to save.';
}

/** Keeps a result to share. The latest of each kind stays, so a puzzle does not hush the day's. */
export function useShareLine({ game, practice }: SavedGame, view: View): void {
  const { mode, daily } = game.setup;
  const share = view.screen === 'ending' && !practice ? view.share : undefined;
  useParting(share ? `share ${mode} ${daily ?? false}` : 'no share', () =>
    share ? [`${share.label}: ${share.text}`] : [],
  );
}

/** Says on leaving whether the game is saved. A later game does not hush one that was not. */
export function useSaveReport(saved: SavedGame): void {
  const { host } = useAppContext();
  useParting(`unsaved ${saved.id}`, () => (saved.warning ? [saved.warning] : []));
  useParting('saved', () => (saved.warning ? [] : [savedLine(saved, host)]));
}
