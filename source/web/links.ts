import { attempt, Refusal } from '../engine/refusal.ts';
import { attemptSoon } from '../engine/soon.ts';
import { playCode } from '../share/code.ts';
import { challengeFrom, startRace } from '../share/race.ts';
import type { Host } from '../ui/host.ts';
import type { Route } from '../ui/routes.ts';
import { hideNotice, noticeText, showNotice } from './notice.ts';

const CANNOT_OPEN = 'This link cannot be opened: ';
const TO_WATCH = /^replay\b/;

/** Reads a link, and returns a function that opens it. Throws a refusal if the link is broken. */
function read(link: string, host: Host): () => Promise<Route> {
  const recording = attempt(() => playCode(link, host.clock()));
  // A game from other rules cannot be replayed, so a link to watch it starts its seed, as a link to race it does.
  if (TO_WATCH.test(link) && !(recording instanceof Refusal))
    return async () => ({ page: 'replay', recording });
  const race = challengeFrom(() => {
    if (recording instanceof Refusal) throw recording;
    return recording;
  });
  return async () => ({ page: 'play', saved: await startRace(host, race), notice: race.notice });
}

/**
 * The page that a link leads to: `CODE` starts a race, and `replay=CODE` a replay. Any other link gets a notice.
 * `makeWay` is called once the link has proved sound, before its game is started.
 */
export async function followLink(link: string, host: Host, makeWay?: () => void): Promise<Route | undefined> {
  // A complaint about the previous link does not apply to this link.
  if (noticeText().startsWith(CANNOT_OPEN)) hideNotice();
  if (link === '') return undefined;
  const route = await attemptSoon(() => {
    const open = read(link, host);
    makeWay?.();
    return open();
  });
  if (!(route instanceof Refusal)) return route;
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
