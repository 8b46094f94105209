import { CASTLE_ART, FOREST_ART, GRAVEYARD_ART } from '../../../art/places.ts';
import type { Art } from '../../../engine/view.ts';

export const ROAD_IDS = ['forest', 'graveyard'] as const;
export type RoadId = (typeof ROAD_IDS)[number];
export type RegionId = RoadId | 'castle';

interface Region {
  readonly name: string;
  readonly art: Art;
  readonly summary: string;
  readonly text: string;
  /** How many monsters queue up in a fight, on each of its floors. */
  readonly queues: readonly number[];
  /** How many come with an elite. */
  readonly escort: number;
}

export const REGIONS: Readonly<Record<RegionId, Region>> = {
  forest: {
    name: 'The Forest',
    art: FOREST_ART,
    summary: 'Short queues, savage blows',
    text: 'Goblins and beasts. They come few at a time, but one misread blow can end a run.',
    queues: [3, 3, 3, 3, 3, 4, 4],
    escort: 1,
  },
  graveyard: {
    name: 'The Graveyard',
    art: GRAVEYARD_ART,
    summary: 'Long queues that wear you down',
    text: 'The restless dead. They hit softly, but they are many, and some will not stay down.',
    queues: [4, 5, 5, 5, 5, 6, 6],
    escort: 2,
  },
  castle: {
    name: 'The Castle',
    art: CASTLE_ART,
    summary: 'The Evil Wizard and his guard',
    text: 'Both roads end here, where the Wizard keeps the worst of each.',
    queues: [4, 4, 4, 4, 4],
    escort: 2,
  },
};
