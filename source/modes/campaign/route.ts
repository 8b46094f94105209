import { at } from '../../engine/lists.ts';
import type { PlacedVisit, Route, Visit } from '../../engine/route.ts';
import { REGION_IDS, REGIONS } from './content/regions.ts';
import { actStart, currentRoom, floorCount, roomAt } from './run/map.ts';
import { roomKinds } from './run/rooms/index.ts';
import type { CampaignKnown } from './run/state.ts';

function visits(states: readonly CampaignKnown[]): Visit[] {
  const floors: Visit[] = [];
  for (const known of states) {
    const [room, floor] = [currentRoom(known), known.trail.length - 1];
    if (!room) continue;
    const health = Math.max(0, known.hero?.health ?? 0);
    floors[floor] = { region: at(known.map, floor).region, lane: room.lane, room: room.kind, health };
  }
  return floors;
}

function regionName(region: string): string {
  const id = REGION_IDS.find((candidate) => candidate === region);
  return id ? REGIONS[id].name : region;
}

function place(others: readonly Visit[], { map, trail, stage }: CampaignKnown): PlacedVisit[] {
  const betweenRooms = stage.kind === 'map' || stage.kind === 'paths' || stage.kind === 'ending';
  const finished = Math.max(0, trail.length - (betweenRooms ? 0 : 1));
  const firstShown = actStart(map);
  return others.slice(0, finished).map(({ region, lane, room, health }, floor) => {
    const sameRoad = region === map[floor]?.region && room === roomAt(map, floor, lane)?.kind;
    return {
      region,
      room,
      health,
      regionName: regionName(region),
      roomName: roomKinds.find(room)?.name ?? room,
      column: floor >= firstShown ? floor - firstShown : undefined,
      lane: sameRoad ? lane : undefined,
    };
  });
}

export const ROUTE: Route<CampaignKnown> = { length: ({ map }) => floorCount(map), visits, place };
