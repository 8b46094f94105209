import { at } from '../../../engine/lists.ts';
import { withoutFullStop } from '../../../text/figures.ts';
import { roomKinds, scenes } from '../run/rooms/index.ts';
import type { MapRoom } from '../run/state.ts';

/** Names, because a lane's number would be mistaken for its option's digit. */
export function laneName(lane: number): string {
  return at(['top', 'upper', 'lower', 'bottom'], lane);
}

export function roomLabel({ lane, kind }: MapRoom): string {
  return `${roomKinds.get(kind).name} (${laneName(lane)})`;
}

/** What waits in a room that has no fight. */
export function sceneText({ kind, scene }: MapRoom): string | undefined {
  if (scene === null) return undefined;
  return scene === kind ? withoutFullStop(roomKinds.get(kind).text) : scenes.get(scene).name;
}
