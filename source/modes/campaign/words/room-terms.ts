import type { NamedRule } from '../../../engine/facts/fighter.ts';
import { at } from '../../../engine/lists.ts';
import { monsters } from '../content/catalog.ts';
import { bossIn } from '../run/rooms/boss.ts';
import { roomKinds } from '../run/rooms/index.ts';
import type { CampaignKnown, MapRoom } from '../run/state.ts';
import { termsIn } from './glossary.ts';

/** The terms that the map uses while a room is selected: in the room's reward, its elite's rule and the boss's law. */
export function roomTerms(room: MapRoom, map: CampaignKnown['map']): NamedRule[] {
  const { name, text } = roomKinds.get(room.kind);
  const elite = room.monsters.map(monsters.get).find(({ rank }) => rank === 'elite');
  const law = bossIn(at(at(map, -1).rooms, 0))?.law;
  return termsIn(name, text, elite?.text, law?.text);
}
