import type { Art } from '../../../engine/view.ts';
import type { Journey } from '../journey.ts';
import { COMMON_RELICS } from './common-relics.ts';
import type { Knack } from './knack.ts';
import { RARE_RELICS } from './rare-relics.ts';
import { idsOf } from './table.ts';

export interface Relic extends Knack {
  readonly name: string;
  readonly art: Art;
  /** At most 50 characters. */
  readonly text: string;
  onGain?(journey: Journey): void;
}

export type Rarity = 'common' | 'rare';

export const RELICS = { ...COMMON_RELICS, ...RARE_RELICS };
export type RelicId = keyof typeof RELICS;
export const RELIC_IDS: readonly RelicId[] = idsOf(RELICS);

export function rarityOf(id: RelicId): Rarity {
  return id in RARE_RELICS ? 'rare' : 'common';
}
