import { type ReactElement, useState } from 'react';
import type { Summary } from '../../records/summary.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Attempts } from '../hooks/use-attempt.ts';
import { useRace } from '../hooks/use-race.ts';
import { PANEL } from '../layout.ts';
import { ALL_FREE, Menu } from './menu.tsx';

const ACTIONS = {
  continue: 'Continue',
  replay: 'Replay',
  review: 'Review',
  race: 'Race it',
  result: 'Result and share text',
} as const;

function isOffered(id: string, { result, practice, race, lesson }: Summary): boolean {
  if (id === 'continue') return result === 'unfinished';
  if (id === 'result') return result !== 'unfinished' && (race || (!practice && lesson === undefined));
  return id !== 'race' || !practice;
}

/** The menu for a game that is picked in the history: continue, replay, review or race it. */
export function GameActions({
  game,
  attempt,
}: {
  readonly game: Summary;
  readonly attempt: Attempts['attempt'];
}): ReactElement {
  const { host, layout, navigation } = useAppContext();
  const { raceGame } = useRace(attempt);
  const entries = Object.entries(ACTIONS)
    .filter(([id]) => isOffered(id, game))
    .map(([id, text]) => ({ id, cells: [{ text }] }));
  const [cursor, setCursor] = useState(entries[0]?.id);

  function choose(id: string): void {
    const page = id === 'replay' || id === 'result' ? id : 'review';
    if (id === 'race') raceGame(game.id);
    else if (id === 'continue')
      attempt(
        () => SavedGame.resume(host, game.id),
        (saved) => navigation.go({ page: 'play', saved }),
      );
    else
      attempt(
        () => host.store.read(game.id),
        (recording) => navigation.open({ page, recording }),
      );
  }
  return (
    <Menu
      isFree={ALL_FREE}
      items={entries}
      cursor={cursor}
      onMove={setCursor}
      onChoose={choose}
      width={layout.width - PANEL.columns}
    />
  );
}
