import { at } from '../../engine/lists.ts';
import { type BattleView, FOES_IN_VIEW } from '../../engine/view.ts';
import { SPRITE, share } from '../layout.ts';

/**
 * A slot is where one fighter stands on the stage. The fighter's plate starts under the left edge of its art.
 */
export interface Slot {
  readonly left: number;
  /** The width of the fighter's plate. */
  readonly width: number;
  /** How many times its own size the fighter's art is drawn. */
  readonly scale: number;
}

const SLOTS = 1 + FOES_IN_VIEW;
const WIDEST_WORDS = 31;

/** The sets of art scales to try, largest first. Each set has the hero's scale and then each monster's. */
function scalings({ foes }: BattleView, usual: number): number[][] {
  const sized = (hero: number, size: (place: number) => number): number[] => [
    hero,
    ...Array.from({ length: FOES_IN_VIEW }, (_, place) => size(place)),
  ];
  const withBoss = (boss: number, hero: number, rest: number): number[] =>
    sized(hero, (place) => (foes[place]?.boss ? boss : rest));
  if (foes.some(({ boss }) => boss))
    return [
      withBoss(usual + 1, usual, usual),
      withBoss(usual + 1, usual, 1),
      withBoss(usual + 1, 1, 1),
      withBoss(usual, 1, 1),
    ];
  // If the fighters do not all fit at the usual scale, only the hero and the front monster keep it.
  return [sized(usual, () => usual), sized(usual, (place) => (place === 0 ? usual : 1))];
}

/**
 * The slots of a narrow stage, which shows only the hero and the front monster. The rest are off its edge.
 */
function duelSlots(width: number): Slot[] {
  const half = width >> 1;
  const margin = Math.max(1, (half - SPRITE.width) >> 2);
  return Array.from({ length: SLOTS }, (_, index) => ({
    left: index < 2 ? index * half + margin : width + 1,
    width: half - margin - 1,
    scale: 1,
  }));
}

/**
 * The hero's slot, then the monsters' slots. `largest` is the largest art scale that the stage's height
 * allows.
 */
export function slotsOf(view: BattleView, width: number, usual: number, largest: number): Slot[] {
  if (width < SLOTS * SPRITE.width) return duelSlots(width);
  const widthOf = (sizes: readonly number[]): number =>
    sizes.reduce((sum, size) => sum + size * SPRITE.width, 0);
  const fitting = scalings(view, usual).find(
    (sizes) => widthOf(sizes) <= width && Math.max(...sizes) <= largest,
  );
  const scales = fitting ?? Array<number>(SLOTS).fill(1);
  let edge = 0;
  return scales.map((scale, index) => {
    const spare = share(width - widthOf(scales), SLOTS, index);
    const margin = Math.floor(spare / 2);
    const slot = {
      left: edge + margin + 1,
      width: Math.min(WIDEST_WORDS, scale * SPRITE.width + spare - margin - 1),
      scale,
    };
    edge += scale * SPRITE.width + spare;
    return slot;
  });
}

/**
 * The slot of a monster at `place` in the queue. While the monster moves, `place` is a fraction, and the slot
 * has the size of its destination, `home`.
 */
export function slotAt(slots: readonly Slot[], place: number, home = Math.round(place)): Slot {
  const leftAt = (round: (value: number) => number): number => at(slots, 1 + round(place)).left;
  const left = leftAt(Math.floor) + (leftAt(Math.ceil) - leftAt(Math.floor)) * (place % 1);
  return { ...at(slots, 1 + home), left: Math.round(left) };
}

/** The slots, with the monster at `place` standing where the front one does, and the front one in its place. */
export function withInFront(slots: readonly Slot[], place: number): Slot[] {
  return slots.with(1, at(slots, 1 + place)).with(1 + place, at(slots, 1));
}
