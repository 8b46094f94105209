import { at } from '../../../engine/lists.ts';
import type { MapView, Option, Room } from '../../../engine/view.ts';
import { listed } from '../../../text/figures.ts';
import { actStart, floorCount, roomAt, roomChoice, roomsAhead } from '../run/map.ts';
import { bossIn } from '../run/rooms/boss.ts';
import { roomKinds } from '../run/rooms/index.ts';
import type { CampaignKnown, MapRoom } from '../run/state.ts';
import { menuOf } from './battle-menu.ts';
import { frameOf, heroStatus } from './frame.ts';
import { ruleLine } from './prose.ts';
import { contentsText, roomLabel } from './rooms.ts';

const DETAIL_WIDTH = 57;

export function mapView(known: CampaignKnown): MapView {
  const { map, trail } = known;
  const open = roomsAhead(known);
  const first = actStart(map);
  const floors = map.slice(first).map(({ rooms }, index) => ({
    rooms: rooms.map(
      (room): Room => ({
        mark: roomKinds.get(room.kind).mark,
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
      label: roomLabel(room),
      detail: contentsText(room, DETAIL_WIDTH),
      // Nothing is won from the last fight but the run.
      rule:
        room.scene === room.kind || trail.length + 1 === floorCount(map)
          ? undefined
          : roomKinds.get(room.kind).text,
      spoken: [contentsText(room, Infinity), ...signpost(known, room)].join('. '),
    }),
  );
  const boss = bossIn(at(at(map, -1).rooms, 0));
  const intro = [heroStatus(known), `Floor ${trail.length + 1} of ${floorCount(map)} is next.`];
  return {
    ...frameOf(known),
    screen: 'map',
    floors,
    goal: boss && {
      name: boss.name,
      art: boss.art,
      text: boss.text,
      law: boss.law && ruleLine(boss.law),
    },
    menu: menuOf(intro, 'Where next?', options),
  };
}

/** One floor of looking ahead, for those who cannot see the map. */
function signpost({ map, trail }: CampaignKnown, room: MapRoom): string[] {
  const beyond = room.exits.flatMap((lane) => roomAt(map, trail.length + 1, lane) ?? []);
  const kinds = new Set(beyond.map(({ kind }) => roomKinds.get(kind).name));
  return kinds.size > 0 ? [`Leads on to: ${listed([...kinds], 'or')}.`] : [];
}
