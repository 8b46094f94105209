import { type ReactElement, useState } from 'react';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { openRecording } from '../../storage/lookup.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import type { Summary } from '../../storage/summary.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { Menu } from './menu.tsx';

const ACTIONS = { continue: 'Continue', replay: 'Replay', review: 'Review' } as const;

/** What can be done with one game. */
export function GameActions({
  game,
  onRefused,
}: {
  readonly game: Summary;
  onRefused(message: string): void;
}): ReactElement {
  const { host, navigation } = useSurroundings();
  const entries = Object.entries(ACTIONS)
    .filter(([id]) => id !== 'continue' || game.result === 'unfinished')
    .map(([id, text]) => ({ id, cells: [{ text }] }));
  const [cursor, setCursor] = useState(entries[0]?.id);

  function choose(id: string): void {
    const outcome = attempt(() => {
      if (id === 'continue') navigation.go({ page: 'play', saved: SavedGame.resume(host.home, game.id) });
      else
        navigation.open({
          page: id === 'replay' ? 'replay' : 'review',
          recording: openRecording(host.home, game.id),
        });
    });
    if (outcome instanceof Refusal) onRefused(outcome.message);
  }
  return <Menu entries={entries} cursor={cursor} onMove={setCursor} onChoose={choose} />;
}
