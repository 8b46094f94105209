import type { MovePair } from '../define.ts';
import { BLOCK_MOVES } from './block.ts';
import { DICE_MOVES } from './dice.ts';
import { FIRE_MOVES } from './fire.ts';
import { FLURRY_MOVES } from './flurry.ts';
import { MASH_MOVES } from './mash.ts';
import { POISON_MOVES } from './poison.ts';
import { QUEUE_MOVES } from './queue.ts';

/** The moves that rewards and shops can offer. */
export const DRAFTABLE_MOVES: readonly MovePair[] = [
  ...QUEUE_MOVES,
  ...POISON_MOVES,
  ...FLURRY_MOVES,
  ...MASH_MOVES,
  ...BLOCK_MOVES,
  ...FIRE_MOVES,
  ...DICE_MOVES,
];
