// The shelf is the row of dice, potions and relics that a tall stage draws in its sky.

import type { Fighter } from '../../engine/facts/fighter.ts';
import { SPRITE } from '../layout.ts';
import { DIE_SIZE, diePixels } from '../pictures/dice.ts';
import type { Ornament } from '../pictures/stage.ts';
import { DICE_LOOK, itemLook } from './looks.ts';

/** The rows of sky that the shelf needs. */
export const SHELF_ROWS = 4;
/** Potions and relics are drawn at two thirds of their size. */
const ICON = { width: Math.round((SPRITE.width * 2) / 3), height: 2 * SHELF_ROWS } as const;

export interface ShelfItem extends Ornament {
  /** The id of the look that explains the item. */
  readonly look: string;
}

/** The dice from the left, and from the right as many potions and relics as fit. The newest relics come first. */
export function shelfOf({ dice = [], gear }: Fighter, width: number): ShelfItem[] {
  const tiles = dice.map(({ pips }, index) => ({
    look: DICE_LOOK,
    pixels: diePixels(pips, index === 0 ? 'y' : 'l'),
    frame: { left: 1 + index * (DIE_SIZE + 1), top: 1, width: DIE_SIZE, height: DIE_SIZE },
  }));
  const room = Math.floor((width - dice.length * (DIE_SIZE + 1) - 2) / ICON.width);
  const items = [...(gear?.potions ?? []), ...(gear?.relics ?? []).toReversed()].slice(0, room);
  const icons = items.map(({ name, art }, index) => ({
    look: itemLook(name),
    pixels: art.pixels,
    frame: { left: width - (index + 1) * ICON.width, top: 0, ...ICON },
  }));
  return [...tiles, ...icons];
}
