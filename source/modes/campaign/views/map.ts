import { menuOf, type Option } from '../../../engine/facts/menu.ts';
import { at } from '../../../engine/lists.ts';
import type { MapView, Room } from '../../../engine/view.ts';
import { monsters, nameOf } from '../content/catalog.ts';
import { actStart, floorCount, roomAt, roomChoice, roomsAhead } from '../run/map.ts';
import { bossIn } from '../run/rooms/boss.ts';
import { roomKinds } from '../run/rooms/index.ts';
import type { CampaignKnown, MapRoom } from '../run/state.ts';
import { roomTerms } from '../words/room-terms.ts';
import { lawWarning, roomLabel, sceneText } from '../words/rooms.ts';
import { frameOf } from './frame.ts';

export function mapView(known: CampaignKnown): MapView {
  const { map, trail } = known;
  const open = roomsAhead(known);
  const first = actStart(map);
  const floors = map.slice(first).map(({ rooms }, index) => ({
    rooms: rooms.map(
      (room): Room => ({
        mark: roomKinds.get(room.kind).mark,
        about: roomKinds.get(room.kind).text,
        lane: room.lane,
        exits: room.exits,
        visited: trail[first + index] === room.lane,
        choice: open.includes(room) ? roomChoice(room) : undefined,
      }),
    ),
  }));
  const options = open.map(
    (room): Option => ({
      id: roomChoice(room),
      label: roomLabel(room, open),
      detail: sceneText(room),
      terms: roomTerms(room, map),
      // No reward is described for the last fight, which has none, or for a room whose detail already says
      // it.
      rule:
        room.scene === room.kind || trail.length + 1 === floorCount(map)
          ? undefined
          : roomKinds.get(room.kind).text,
      room: {
        name: roomKinds.get(room.kind).name,
        monsters: room.monsters.map(nameOf),
        elite: room.monsters.map(monsters.get).find(({ rank }) => rank === 'elite'),
        leadsTo: kindsAfter(known, room),
      },
    }),
  );
  const boss = bossIn(at(at(map, -1).rooms, 0));
  return {
    ...frameOf(known),
    screen: 'map',
    floors,
    goal: boss && {
      name: boss.name,
      art: boss.art,
      warning: boss.law && lawWarning(boss.law),
    },
    menu: menuOf('Where next?', options),
  };
}

/** The kinds of room that a room leads to, for players who cannot see the map. */
function kindsAfter({ map, trail }: CampaignKnown, room: MapRoom): string[] {
  const beyond = room.exits.flatMap((lane) => roomAt(map, trail.length + 1, lane) ?? []);
  return [...new Set(beyond.map(({ kind }) => roomKinds.get(kind).name))];
}
