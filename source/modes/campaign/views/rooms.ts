import { at } from '../../../engine/dice.ts';
import { EVENTS } from '../content/events.ts';
import { listedWithin, nameOf, ROOM_NAMES } from '../prose.ts';
import type { Contents, MapRoom } from '../state.ts';

/** Names, because a lane's number would be mistaken for its option's digit. */
export function laneName(lane: number): string {
  return at(['top', 'upper', 'lower', 'bottom'], lane);
}

export function roomLabel({ lane, contents }: MapRoom): string {
  return `${ROOM_NAMES[contents.kind]} (${laneName(lane)})`;
}

/** What waits in a room, in at most `width` columns. */
export function contentsText(contents: Contents, width: number): string {
  if (contents.kind === 'camp') return 'Rest or train';
  if (contents.kind === 'event') return EVENTS[contents.event].name;
  return listedWithin(contents.monsters.map(nameOf), width);
}
