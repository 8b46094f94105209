import { at } from '../../../engine/lists.ts';
import { withoutFullStop } from '../../../text/figures.ts';
import { roomKinds, scenes } from '../run/rooms/index.ts';
import type { MapRoom } from '../run/state.ts';

/** A lane's name. Lanes are not numbered, because players would mistake the number for the option's key. */
export function laneName(lane: number): string {
  return at(['top', 'upper', 'lower', 'bottom'], lane);
}

export function roomLabel({ lane, kind }: MapRoom): string {
  return `${roomKinds.get(kind).name} (${laneName(lane)})`;
}

/** A short description of a room that has no fight. Undefined for a room with monsters. */
export function sceneText({ kind, scene }: MapRoom): string | undefined {
  if (scene === null) return undefined;
  return scene === kind ? withoutFullStop(roomKinds.get(kind).text) : scenes.get(scene).name;
}
