import { type Soon, whenReady } from '../../engine/soon.ts';
import { playCode } from '../../share/code.ts';
import { challengeFrom, startRace } from '../../share/race.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import type { Route } from '../routes.ts';
import { useAppContext } from './use-app-context.ts';
import type { Attempts } from './use-attempt.ts';

interface Races {
  /** Reports what is wrong with the code that a text holds, and starts nothing. */
  checkCode(text: string): void;
  /** Starts a race against the code that a text holds. */
  raceCode(text: string): void;
  /** Starts a race against one of the player's stored games. */
  raceGame(id: string): void;
}

export function useRace(attempt: Attempts['attempt']): Races {
  const { host, navigation } = useAppContext();
  function start(openRival: () => Journal): Soon<Route> {
    const race = challengeFrom(openRival);
    return whenReady(startRace(host, race), (saved): Route => ({ page: 'play', saved, notice: race.notice }));
  }
  return {
    checkCode: (text) =>
      attempt(
        () => challengeFrom(() => playCode(text, host.clock())),
        () => {},
      ),
    raceCode: (text) => attempt(() => start(() => playCode(text, host.clock())), navigation.go),
    raceGame: (id) =>
      attempt(() => whenReady(host.store.read(id), (rival) => start(() => rival)), navigation.go),
  };
}
