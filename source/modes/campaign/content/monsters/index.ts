import type { Monster } from '../../battle/records.ts';
import { CASTLE_MONSTERS } from './castle.ts';
import { FOREST_MONSTERS } from './forest.ts';
import { GRAVEYARD_MONSTERS } from './graveyard.ts';
import { MARSH_MONSTERS } from './marsh.ts';
import { MINE_MONSTERS } from './mine.ts';
import { WIZARD_MONSTERS } from './wizard.ts';

export const MONSTERS: readonly Monster[] = [
  ...FOREST_MONSTERS,
  ...GRAVEYARD_MONSTERS,
  ...MINE_MONSTERS,
  ...MARSH_MONSTERS,
  ...CASTLE_MONSTERS,
  ...WIZARD_MONSTERS,
];
