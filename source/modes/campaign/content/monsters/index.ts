import { idsOf } from '../table.ts';
import { CASTLE_MONSTERS } from './castle.ts';
import { FOREST_MONSTERS } from './forest.ts';
import { GRAVEYARD_MONSTERS } from './graveyard.ts';
import { WIZARD_PHASES } from './wizard.ts';

export const MONSTERS = { ...FOREST_MONSTERS, ...GRAVEYARD_MONSTERS, ...CASTLE_MONSTERS, ...WIZARD_PHASES };
export type MonsterId = keyof typeof MONSTERS;
export const MONSTER_IDS: readonly MonsterId[] = idsOf(MONSTERS);
