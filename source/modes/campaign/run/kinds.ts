import { HERO_IDS } from '../../../game-setup.ts';
import { charms, monsters, moves, potions, relics, statuses } from '../content/catalog.ts';
import { EVENTS } from './events.ts';

const IDS = {
  hero: HERO_IDS,
  move: moves.ids,
  relic: relics.ids,
  charm: charms.ids,
  monster: monsters.ids,
  potion: potions.ids,
  event: EVENTS.map(({ id }) => id),
  status: statuses.ids,
} as const;

export type Kind = keyof typeof IDS;

const KINDS = new Map(
  (Object.keys(IDS) as Kind[]).flatMap((kind) => IDS[kind].map((id): [string, Kind] => [id, kind])),
);

/**
 * The kind of discoverable thing, such as a move or a relic, that an id names. Undefined for any other id.
 */
export function kindOf(id: string): Kind | undefined {
  return KINDS.get(id);
}
