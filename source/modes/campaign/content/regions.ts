import { CASTLE_ART, FOREST_ART, GRAVEYARD_ART, MARSH_ART, MINE_ART } from '../../../art/places.ts';
import { CASTLE_SCENERY } from '../../../art/scenery/castle.ts';
import { FOREST_SCENERY } from '../../../art/scenery/forest.ts';
import { GRAVEYARD_SCENERY } from '../../../art/scenery/graveyard.ts';
import { MARSH_SCENERY } from '../../../art/scenery/marsh.ts';
import { MINE_SCENERY } from '../../../art/scenery/mine.ts';
import type { Art, Scenery } from '../../../engine/view.ts';
import type { Monster } from '../battle/records.ts';
import { CASTLE_MONSTERS } from './monsters/castle.ts';
import { BROOD_MOTHER, FOREST_MONSTERS } from './monsters/forest.ts';
import { GRAVEYARD_MONSTERS } from './monsters/graveyard.ts';
import { MARSH_MONSTERS } from './monsters/marsh.ts';
import { MINE_MONSTERS, TUNNEL_WORM } from './monsters/mine.ts';
import { STARVED_MOTHER, THRASHING_WORM } from './monsters/second-phases.ts';
import { WIZARD_MONSTERS } from './monsters/wizard.ts';

export const REGION_IDS = ['forest', 'graveyard', 'mine', 'marsh', 'castle'] as const;
export type RegionId = (typeof REGION_IDS)[number];

export interface Region {
  readonly name: string;
  readonly art: Art;
  readonly scenery: Scenery;
  readonly summary: string;
  readonly text: string;
  /** The monsters from which the region's fights, elites and bosses are drawn. */
  readonly monsters: readonly Monster[];
  /** How many monsters an ordinary fight has, for each of the region's floors before the last camp. */
  readonly queues: readonly number[];
}

export const REGIONS: Readonly<Record<RegionId, Region>> = {
  forest: {
    name: 'The Forest',
    art: FOREST_ART,
    scenery: FOREST_SCENERY,
    summary: 'Heavy blows, with helpers behind',
    text: 'Goblins and beasts hit hard, and those behind them heal, drum and charge.',
    monsters: FOREST_MONSTERS,
    queues: [3, 3, 4, 4, 4],
  },
  graveyard: {
    name: 'The Graveyard',
    art: GRAVEYARD_ART,
    scenery: GRAVEYARD_SCENERY,
    summary: 'Many monsters, and some rise again',
    text: 'The dead hit softly, but they are many, and only a big mash keeps them down.',
    monsters: [...GRAVEYARD_MONSTERS, BROOD_MOTHER, STARVED_MOTHER],
    queues: [3, 4, 4, 4, 5],
  },
  mine: {
    name: 'The Deep Mine',
    art: MINE_ART,
    scenery: MINE_SCENERY,
    summary: 'Monsters that hurt each other',
    text: 'Careless miners hit each other. Reorder them, and they do your work.',
    monsters: MINE_MONSTERS,
    queues: [5, 5, 5, 5, 5],
  },
  marsh: {
    name: 'The Marsh',
    art: MARSH_ART,
    scenery: MARSH_SCENERY,
    summary: 'Monsters that each resist a tactic',
    text: 'Each monster here resists one way of fighting, so bring a second way.',
    monsters: [...MARSH_MONSTERS, TUNNEL_WORM, THRASHING_WORM],
    queues: [5, 5, 5, 5, 5],
  },
  castle: {
    name: 'The Castle',
    art: CASTLE_ART,
    scenery: CASTLE_SCENERY,
    summary: 'The Evil Wizard and his soldiers',
    text: 'Every road ends here, among drilled soldiers who protect each other.',
    monsters: [...CASTLE_MONSTERS, ...WIZARD_MONSTERS],
    queues: [4, 4, 4, 5, 5],
  },
};

/** For each act, the regions that the player can choose between. A choice of region is called a road. */
export const ACTS: readonly (readonly RegionId[])[] = [
  ['forest', 'graveyard'],
  ['mine', 'marsh'],
  ['castle'],
];
