import { useLayoutEffect } from 'react';
import type { View } from '../../engine/view.ts';
import { gamesToContinue } from '../../records/unfinished.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import type { Host } from '../host.ts';
import { useAppContext } from './use-app-context.ts';

/**
 * Leaves lines in the terminal for after the game has closed. The lines outlast the page, until other lines
 * are left under the same `topic`. The caller must make any text from outside printable.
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

/**
 * Leaves a finished game's share line in the terminal. Each kind of game has its own topic, so that an
 * ordinary puzzle's line does not replace the daily puzzle's.
 */
export function useShareLine({ game, practice }: SavedGame, view: View): void {
  const { mode, daily } = game.setup;
  const share = view.screen === 'ending' && !practice ? view.share : undefined;
  useParting(share ? `share ${mode} ${daily ?? false}` : 'no share', () =>
    share ? [`${share.label}: ${share.text}`] : [],
  );
}

/**
 * Says on quitting whether the game is saved. A warning about an unsaved game stays, even after later games.
 */
export function useSaveReport(saved: SavedGame): void {
  const { host } = useAppContext();
  useParting(`unsaved ${saved.id}`, () => (saved.warning ? [saved.warning] : []));
  useParting('saved', () => (saved.warning ? [] : [savedLine(saved, host)]));
}
