import type { NamedRule } from '../../../engine/facts/fighter.ts';
import { at } from '../../../engine/lists.ts';
import { withoutFullStop } from '../../../text/figures.ts';
import { playable } from '../content/catalog.ts';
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

/** A boss's law as the map tells it. A law that opens with the name of a move keeps its capital. */
export function lawWarning({ text }: NamedRule): string {
  const opensWithName = playable.all.some(({ name }) => text.startsWith(`${name} `));
  return `In that fight, ${opensWithName ? text : text.charAt(0).toLowerCase() + text.slice(1)}`;
}
