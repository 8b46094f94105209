import { at } from '../../engine/lists.ts';
import { type BattleView, FOES_IN_VIEW } from '../../engine/view.ts';
import { SPRITE, share } from '../layout.ts';

/** Where one fighter stands. Its words start under the left edge of its art. */
export interface Slot {
  readonly left: number;
  /** The columns that its words may take. */
  readonly width: number;
  /** How many times its own size its art is drawn. */
  readonly scale: number;
}

const SLOTS = 1 + FOES_IN_VIEW;
const WIDEST_WORDS = 31;

/** The sizes of the hero and of each place in the queue, the grandest first. */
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
  // Where not all fit large, the two who trade blows do.
  return [sized(usual, () => usual), sized(usual, (place) => (place === 0 ? usual : 1))];
}

/** A narrow stage holds the hero and the front. The others wait beyond its edge. */
function duelSlots(width: number): Slot[] {
  const half = width >> 1;
  const margin = Math.max(1, (half - SPRITE.width) >> 2);
  return Array.from({ length: SLOTS }, (_, index) => ({
    left: index < 2 ? index * half + margin : width + 1,
    width: half - margin - 1,
    scale: 1,
  }));
}

/** The hero's slot, then the queue's. `largest` is the most that the stage is tall enough for. */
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

/** The slot of a foe whose place is `home`, while it is at `place`, which is a fraction as it moves. */
export function slotAt(slots: readonly Slot[], place: number, home = Math.round(place)): Slot {
  const leftAt = (round: (value: number) => number): number => at(slots, 1 + round(place)).left;
  const left = leftAt(Math.floor) + (leftAt(Math.ceil) - leftAt(Math.floor)) * (place % 1);
  return { ...at(slots, 1 + home), left: Math.round(left) };
}
