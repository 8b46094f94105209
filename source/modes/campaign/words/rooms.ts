import type { NamedRule } from '../../../engine/facts/fighter.ts';
import { withoutFullStop } from '../../../text/figures.ts';
import { playable } from '../content/catalog.ts';
import { roomKinds, scenes } from '../run/rooms/index.ts';
import type { MapRoom } from '../run/state.ts';

/** The names of two, three and four rooms, from the top. Players would mistake a number for the option's key. */
const PLACES: readonly (readonly string[])[] = [
  ['upper', 'lower'],
  ['top', 'middle', 'bottom'],
  ['top', 'upper', 'lower', 'bottom'],
];

/** Where a lane lies `among` the rooms that can be reached on its floor. A room that is alone needs no such name. */
export function placeName(lane: number, among: readonly MapRoom[]): string | undefined {
  return PLACES.find(({ length }) => length === among.length)?.[
    among.filter((room) => room.lane < lane).length
  ];
}

export function roomLabel({ lane, kind }: MapRoom, among: readonly MapRoom[]): string {
  const { name } = roomKinds.get(kind);
  const place = placeName(lane, among);
  return place ? `${name} (${place})` : name;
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
