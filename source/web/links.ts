import { attempt, Refusal } from '../engine/refusal.ts';
import { attemptSoon } from '../engine/soon.ts';
import { playCode } from '../share/code.ts';
import { challengeFrom, startRace } from '../share/race.ts';
import type { Host } from '../ui/host.ts';
import type { Route } from '../ui/routes.ts';
import { hideNotice, noticeText, showNotice } from './notice.ts';

const CANNOT_OPEN = 'This link cannot be opened: ';
const TO_WATCH = /^replay\b/;

export function dropLink(): void {
  if (location.hash !== '') history.replaceState(null, '', location.pathname + location.search);
}

async function routeOf(link: string, host: Host): Promise<Route> {
  const recording = attempt(() => playCode(link, host.clock()));
  // A game from other rules cannot be replayed, so a link to watch it starts its seed, as a link to race it does.
  if (TO_WATCH.test(link) && !(recording instanceof Refusal)) return { page: 'replay', recording };
  const race = challengeFrom(() => {
    if (recording instanceof Refusal) throw recording;
    return recording;
  });
  return { page: 'play', saved: await startRace(host, race), notice: race.notice };
}

/** Where the address leads: `#CODE` is raced, and `#replay=CODE` watched. Anything else gets a notice. */
export async function followLink(host: Host): Promise<Route | undefined> {
  const link = location.hash.slice(1);
  // What was wrong with the last link says nothing of this one.
  if (noticeText().startsWith(CANNOT_OPEN)) hideNotice();
  const route = link === '' ? undefined : await attemptSoon(() => routeOf(link, host));
  if (!(route instanceof Refusal)) return route;
  dropLink();
  showNotice(`${CANNOT_OPEN}${route.message}`, 'Go on');
  return undefined;
}

/** A page on a disk has no address that a friend could open, and its path is nobody's business. */
export function linkTo(code: string): string | undefined {
  return location.protocol === 'file:' ? undefined : new URL(`#${code}`, location.href).href;
}
