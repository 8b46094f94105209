import { whenReady } from '../../engine/soon.ts';
import { playCode } from '../../share/code.ts';
import { raceAgainst, startRace } from '../../share/race.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { useAppContext } from './use-app-context.ts';
import type { Attempts } from './use-attempt.ts';

interface Races {
  /** Against whatever code is in a text. */
  raceCode(text: string): void;
  /** Against one of the player's own games. */
  raceGame(id: string): void;
}

export function useRace(attempt: Attempts['attempt']): Races {
  const { host, navigation } = useAppContext();
  const start = (rival: Journal): ReturnType<typeof startRace> => startRace(host, raceAgainst(rival));
  const play = (saved: SavedGame): void => navigation.go({ page: 'play', saved });
  return {
    raceCode: (text) => attempt(() => start(playCode(text, host.clock())), play),
    raceGame: (id) => attempt(() => whenReady(host.store.read(id), start), play),
  };
}
