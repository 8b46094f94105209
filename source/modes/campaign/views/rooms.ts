import { at } from '../../../engine/lists.ts';
import { listedWithin } from '../../../text/figures.ts';
import { nameOf } from '../content/catalog.ts';
import { roomKinds, scenes } from '../run/rooms/index.ts';
import type { MapRoom } from '../run/state.ts';

/** Names, because a lane's number would be mistaken for its option's digit. */
export function laneName(lane: number): string {
  return at(['top', 'upper', 'lower', 'bottom'], lane);
}

export function roomLabel({ lane, kind }: MapRoom): string {
  return `${roomKinds.get(kind).name} (${laneName(lane)})`;
}

/** What waits in a room, in at most `width` columns. */
export function contentsText({ kind, scene, monsters }: MapRoom, width: number): string {
  if (scene === null) return listedWithin(monsters.map(nameOf), width);
  return scene === kind ? roomKinds.get(kind).text.replace(/\.$/, '') : scenes.get(scene).name;
}
