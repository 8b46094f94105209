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

/**
 * The page that the address leads to: `#CODE` starts a race, and `#replay=CODE` a replay. Any other fragment gets
 * a notice.
 */
export async function followLink(host: Host): Promise<Route | undefined> {
  const link = location.hash.slice(1);
  // A complaint about the previous link does not apply to this link.
  if (noticeText().startsWith(CANNOT_OPEN)) hideNotice();
  const route = link === '' ? undefined : await attemptSoon(() => routeOf(link, host));
  if (!(route instanceof Refusal)) return route;
  dropLink();
  showNotice(`${CANNOT_OPEN}${route.message}`, 'Go on');
  return undefined;
}

/**
 * The address that opens a code. Undefined for a page on a disk, whose path a friend could not open and should not
 * see.
 */
export function linkTo(code: string): string | undefined {
  return location.protocol === 'file:' ? undefined : new URL(`#${code}`, location.href).href;
}
