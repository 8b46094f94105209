/** Machines that share a folder may disagree on the time by this much. */
const DRIFT_MS = 5 * 60_000;
/** Longer than any two stored times can be apart. */
const AGES_MS = 1e15;

/**
 * Sorts by a time that a game holds, never by its file's, which copying changes. A time still to come
 * is from a wrong clock, and all that is known is that it has passed: such games go behind the rest.
 */
export function latestFirst<Game>(games: readonly Game[], timeOf: (game: Game) => string, now: Date): Game[] {
  const horizon = now.getTime() + DRIFT_MS;
  return games
    .map((game) => {
      const time = Date.parse(timeOf(game));
      return { game, time: time > horizon ? time - AGES_MS : time };
    })
    .sort((one, other) => other.time - one.time)
    .map(({ game }) => game);
}
