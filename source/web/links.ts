import { playCode } from '../share/code.ts';
import { raceAgainst, startRace } from '../share/race.ts';
import type { Keeper } from '../storage/store.ts';
import type { Route } from '../ui/routes.ts';

const TO_WATCH = /^replay\b/;

/** What follows the `#`, which is then taken off, so that a reload goes on with a race and starts no other. */
export function takeLink(): string {
  const link = location.hash.slice(1);
  if (link !== '') history.replaceState(null, '', location.pathname + location.search);
  return link;
}

/** `CODE` is raced, and `replay=CODE` watched. Anything else is refused. */
export async function routeOf(link: string, keeper: Keeper): Promise<Route> {
  const recording = playCode(link, keeper.clock());
  if (TO_WATCH.test(link)) return { page: 'replay', recording };
  return { page: 'play', saved: await startRace(keeper, raceAgainst(recording)) };
}

/** A page on a disk has no address that a friend could open, and its path is nobody's business. */
export function linkTo(code: string): string | undefined {
  return location.protocol === 'file:' ? undefined : new URL(`#${code}`, location.href).href;
}
