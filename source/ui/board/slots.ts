import { at } from '../../engine/lists.ts';
import { FOES_IN_VIEW } from '../../engine/view.ts';
import { type Layout, SPRITE, share } from '../layout.ts';

/** Where one fighter stands. */
export interface Slot {
  readonly left: number;
  readonly width: number;
  /** How many times its own size the art is drawn. */
  readonly scale: number;
}

const SLOTS = 1 + FOES_IN_VIEW;

/** The hero's slot, then the queue's. Where not all fit large, the two who trade blows do. */
export function slotsOf({ width, scale }: Layout): Slot[] {
  const large = width >= SLOTS * SPRITE.width * scale ? SLOTS : 2;
  const scales = Array.from({ length: SLOTS }, (_, index) => (index < large ? scale : 1));
  const spare = width - scales.reduce((sum, each) => sum + each * SPRITE.width, 0);
  let left = 0;
  return scales.map((each, index) => {
    const slot = { left, width: each * SPRITE.width + share(spare, SLOTS, SLOTS - 1 - index), scale: each };
    left += slot.width;
    return slot;
  });
}

/** The slot of a foe, whose `place` is a fraction while it moves from one to another. */
export function slotAt(slots: readonly Slot[], place: number): Slot {
  const slot = (round: (value: number) => number): Slot => at(slots, 1 + round(place));
  const [near, last] = [slot(Math.round), at(slots, -1)];
  const left = slot(Math.floor).left + (slot(Math.ceil).left - slot(Math.floor).left) * (place % 1);
  return { ...near, left: Math.min(Math.round(left), last.left + last.width - near.width) };
}
