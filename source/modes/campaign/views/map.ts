import type { MapView, Room } from '../../../engine/view.ts';
import { REGIONS } from '../content/regions.ts';
import { roomAt, roomChoice, roomsAhead } from '../map.ts';
import { listed, ROOM_NAMES } from '../prose.ts';
import type { CampaignKnown, MapRoom, RoomKind } from '../state.ts';
import { frameOf, menuOf } from './frame.ts';
import { heroStatus } from './hero.ts';
import { contentsText, roomLabel } from './rooms.ts';

const DETAIL_WIDTH = 54;

const MARKS: Record<RoomKind, Room['mark']> = {
  fight: { letter: 'F', name: 'fight', tone: 'plain' },
  elite: { letter: 'E', name: 'elite', tone: 'bad' },
  camp: { letter: 'C', name: 'camp', tone: 'good' },
  event: { letter: '?', name: 'event', tone: 'warn' },
  boss: { letter: 'W', name: 'Wizard', tone: 'magic' },
};

export function mapView(known: CampaignKnown): MapView {
  const open = roomsAhead(known);
  const floors = known.map.map(({ region, rooms }, floor) => ({
    region: REGIONS[region].name,
    rooms: rooms.map(
      (room): Room => ({
        mark: MARKS[room.contents.kind],
        lane: room.lane,
        exits: room.exits,
        visited: known.trail[floor] === room.lane,
        choice: floor === known.trail.length && open.includes(room) ? roomChoice(room) : undefined,
      }),
    ),
  }));
  const options = open.map((room) => ({
    id: roomChoice(room),
    label: roomLabel(room),
    detail: contentsText(room.contents, DETAIL_WIDTH),
    spoken: [contentsText(room.contents, Infinity), ...signpost(known, room)].join('. '),
  }));
  const intro = [heroStatus(known), `Floor ${known.trail.length + 1} of ${known.map.length} is next.`];
  return { ...frameOf(known), screen: 'map', floors, menu: menuOf(intro, 'Where next?', options) };
}

/** One floor of looking ahead, for those who cannot see the map. */
function signpost({ map, trail }: CampaignKnown, room: MapRoom): string[] {
  const beyond = room.exits.flatMap((lane) => roomAt(map, trail.length + 1, lane) ?? []);
  const kinds = new Set(beyond.map(({ contents }) => ROOM_NAMES[contents.kind]));
  return kinds.size > 0 ? [`Leads on to: ${listed([...kinds], 'or')}.`] : [];
}
