import type { Relic } from '../define.ts';
import { BLOCK_RELICS } from './block.ts';
import { BOSS_RELICS } from './boss.ts';
import { DICE_RELICS } from './dice.ts';
import { FIRE_RELICS } from './fire.ts';
import { FLURRY_RELICS } from './flurry.ts';
import { GENERAL_RELICS } from './general.ts';
import { MASH_RELICS } from './mash.ts';
import { POISON_RELICS } from './poison.ts';
import { QUEUE_RELICS } from './queue.ts';

export const RELICS: readonly Relic[] = [
  ...GENERAL_RELICS,
  ...MASH_RELICS,
  ...POISON_RELICS,
  ...FIRE_RELICS,
  ...BLOCK_RELICS,
  ...FLURRY_RELICS,
  ...QUEUE_RELICS,
  ...DICE_RELICS,
  ...BOSS_RELICS,
];
