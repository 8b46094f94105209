import { EVENTS } from '../content/events.ts';
import { listedWithin, nameOf, ROOM_NAMES } from '../prose.ts';
import type { Contents, MapRoom } from '../state.ts';

/** People count lanes from 1. */
export function roomLabel({ lane, contents }: MapRoom): string {
  return `${ROOM_NAMES[contents.kind]}, lane ${lane + 1}`;
}

/** What waits in a room, in at most `width` columns. */
export function contentsText(contents: Contents, width: number): string {
  if (contents.kind === 'camp') return 'Rest or train';
  if (contents.kind === 'event') return EVENTS[contents.event].name;
  return listedWithin(contents.monsters.map(nameOf), width);
}
